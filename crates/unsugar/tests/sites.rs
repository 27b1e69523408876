//! A site says what is done there, and to which pieces of the source.

use unsugar::{Options, RuleSet};

/// Each site as a call, with the source of its operands, and `_` where there is none.
fn operations(source: &str, rules: RuleSet) -> Vec<String> {
    let options = Options { rules, source_map: true, ..Options::default() };
    let sites = unsugar::rewrite(source, &options).unwrap().sites;
    let call = |site: unsugar::Site| {
        let operands = site.operation.operands.into_iter();
        let operands: Vec<_> = operands.map(|it| it.map_or("_", |range| &source[range])).collect();
        assert_eq!(site.function, site.operation.function.name());
        format!("{}({})", site.function, operands.join(", "))
    };
    sites.into_iter().map(call).collect()
}

#[test]
fn operands_come_in_the_order_of_the_parameters() {
    let all = RuleSet::all();
    assert_eq!(operations("1 in b", all), ["contains(b, 1)"]);
    assert_eq!(operations("f() not in g()", all), ["not_(_)", "contains(g(), f())"]);
    assert_eq!(operations("f().x = g()", all), ["setattr(f(), x, g())"]);
    assert_eq!(operations("f()[i:j] = g()", all), ["setitem(f(), i:j, g())"]);
    assert_eq!(operations("for x in {1, 2}: pass", all), ["iter({1, 2})", "advance(_)"]);
}

#[test]
fn an_operand_that_waits_in_a_temporary_keeps_its_source() {
    let all = RuleSet::all();
    assert_eq!(operations("f() + (a or b)", all), ["truth(a)", "add(f(), (a or b))"]);
    assert_eq!(
        operations("f()[g()] += 1", all),
        ["setitem(f(), g(), _)", "iadd(f()[g()], 1)", "getitem(f(), g())"]
    );
}

#[test]
fn the_links_of_a_chain_keep_their_parentheses() {
    let rules = RuleSet::named("comparison").unwrap();
    assert_eq!(operations("f((a) < ((g())) <= d)", rules), ["lt((a), ((g())))", "le(((g())), d)"]);
    assert_eq!(
        operations("a < b < c < d < e < f", RuleSet::select(None, &["truth"]).unwrap()),
        ["lt(a, b)", "lt(b, c)", "lt(c, d)", "lt(d, e)", "lt(e, f)"]
    );
}
