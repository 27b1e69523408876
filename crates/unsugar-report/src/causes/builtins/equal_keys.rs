//! Keys that are equal are one key: 1, 1.0 and True too. The last value wins.
//!
//! ```python
//! labels = {1: "one", True: "yes"}
//! print(labels[1])
//! ```

use crate::causes::comparison::difference::are_equal;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    built(at).or_else(|| stored(at))
}

fn built(at: At) -> Option<Finding> {
    let is_set = at.result()?.container()? == Container::Set;
    let keys = keys_given(at, if is_set { Role::Element } else { Role::Key })?;
    let (first, second) =
        find_pair(&keys, |a, b| are_equal(a, b) && a.type_name() != b.type_name())
            .or_else(|| find_pair(&keys, are_equal))?;
    if first.type_name() != second.type_name() {
        return same_key(at, first, second, is_set);
    }
    let (key, what) = (at.show(first), at.cited());
    match at.kind() {
        Kind::Call if is_set => None,
        _ if is_set => {
            found!(Possible, "{what} is a set, which drops duplicates: it has {key} only once.")
        }
        kind => found!(
            if matches!(kind, Kind::Display(_)) { Sure } else { Likely },
            "The key {key} is a duplicate in {what}. A dict has each key once, so the later value \
             overwrote the earlier one."
        ),
    }
}

fn keys_given(at: At<'_>, role: Role) -> Option<Vec<&Value>> {
    let source = at.argument(0);
    Some(match (at.kind(), at.builtin()) {
        (
            Kind::Display(Container::Dict | Container::Set)
            | Kind::Comprehension(Some(Container::Dict | Container::Set), _),
            _,
        ) => at.operands().take(200).filter(|it| *it.role() == role).map(At::value).collect(),
        (_, Some("set")) => source?.value().elements().collect(),
        (_, Some("dict")) if source?.builtin() == Some("zip") => {
            let pairs = source?.argument(1)?.value().length().unwrap_or(usize::MAX);
            source?.argument(0)?.value().elements().take(pairs).collect()
        }
        (_, Some("dict")) if !source?.value().is_a("dict") => {
            source?.value().elements().filter_map(|it| it.items().first()).collect()
        }
        _ => return None,
    })
}

fn stored(at: At) -> Option<Finding> {
    let (table, key) =
        at.object().zip(at.operand(Role::Key)).filter(|it| it.0.value().is_a("dict"))?;
    require(at.moment() == Moment::Stored && at.node().statement().kind != Kind::Delete)?;
    let is_twin =
        |it: &&Value| it.type_name() != key.value().type_name() && are_equal(it, key.value());
    if let Some(twin) = table.value().elements().find(is_twin) {
        return same_key(at, twin, key.value(), false);
    }
    // A store that is tested for, or that reads the table, knows of the earlier value.
    let statement = at.node().statement();
    let is_blind = statement.kind == Kind::Assign
        && at.guard().is_none_or(|it| it.truth().is_none())
        && statement.descendants().filter(|it| it.text() == table.node().text()).count() == 1;
    let is_rival =
        |it: &At| it.operand(Role::Key).is_some_and(|it| are_equal(it.value(), key.value()));
    let changes = table.life().filter(|_| is_blind)?.changes_before(at).take(60);
    let earlier = changes
        .take_while(|it| !it.takes_out() && it.builtin_name() != Some("clear"))
        .find(is_rival)?;
    require(earlier.node() == at.node() && !earlier.value().is_same(at.value()))?;
    found!(
        Possible,
        "{} ran twice with the same key, {}. A dict has one value for each key, so {} overwrote {}.",
        at.cited(),
        key.shown(),
        at.shown(),
        earlier.shown()
    )
}

fn same_key(at: At, first: &Value, second: &Value, is_set: bool) -> Option<Finding> {
    found!(
        Sure,
        "{} and {} are equal and have the same hash, so they are the same key, though their types \
         differ ({}): {}.",
        at.show(first),
        at.show(second),
        at.line(),
        if is_set {
            "a set keeps only the first"
        } else {
            "the later value overwrote the earlier one"
        }
    )
}
