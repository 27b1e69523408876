//! Unpacking needs exactly as many items as there are names.
//!
//! ```python
//! key, value = "a=b=c".split("=")
//! ```

use crate::causes::prelude::*;
use unsugar_record::Detail;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("Exception") && at.message().contains("unpack"))?;
    let is_library = matches!(at.event().detail.as_deref(), Some(Detail::Traceback(_, Some(_))));
    require(*at.kind() != Kind::Call && !is_library)?;
    let whole = at.node().around().find(|it| it.child(Role::Target).is_some())?;
    let target = whole.children_as(Role::Target).find(is_unpacking)?;
    let given = at.operands().next_back()?;
    require(given.value().container() != Some(Container::Dict))?;
    let origin = given.origin();
    let known = match (given.role(), origin.builtin()) {
        (Role::Iterable, Some("enumerate")) if target.children().count() == 2 => {
            let (inner, items) = (target.children().last()?, origin.argument(0)?.value());
            items.elements().find_map(|it| misfit(inner, it))
        }
        (Role::Iterable, _) => given.value().elements().find_map(|it| misfit(target, it)),
        _ => misfit(target, given.value()),
    };
    let Some((target, value)) = known else { return of_unseen(at, target, given) };
    let has = match value.length() {
        Some(length) if is_refused_by(target, at) => {
            format!("has {}", counted(length, if value.is_a("str") { "character" } else { "item" }))
        }
        None if at.message().contains(&format!("non-iterable {} ", value.type_name())) => {
            "is not iterable".to_owned()
        }
        _ => return None,
    };
    let is_split = matches!(origin.builtin_method(), Some((_, "split")))
        && value.is_same(given.value())
        && origin.argument(1).or(origin.keyword("maxsplit")).is_none()
        && value.length() > Some(size(target).0);
    found!(
        if value.is_none() { Background } else { Likely },
        fix = origin,
        "{}, but {} ({}) {has}.{}",
        needs(target),
        at.show(value),
        origin.line(),
        when(is_split, " `split` cuts at every separator, unless it is given a `maxsplit`.")
    )
}

/// The items of an iterator are not recorded, so only the exception tells of them.
fn of_unseen(at: At, target: Syntax, given: At) -> Option<Finding> {
    let mut refusing = target.descendants().filter(|it| is_unpacking(it) && is_refused_by(*it, at));
    let part = refusing.next().filter(|_| refusing.next().is_none())?;
    let (origin, is_item) = (given.origin(), *given.role() == Role::Iterable);
    let rule = match origin.builtin().filter(|_| is_item && part == target) {
        Some("enumerate") => {
            " `enumerate` gives pairs: a number, and the whole item. To unpack that too takes \
             parentheses of its own, as in `i, (a, b)`."
        }
        Some("zip") => " `zip` gives tuples with one item from each of its arguments.",
        _ => "",
    };
    found!(
        Likely,
        fix = at,
        "{}, but {}{}{} had {}.{rule}",
        needs(part),
        when(part != target, "its part of "),
        when(is_item, "an item of "),
        given.cited(),
        if at.message().starts_with("too many") { "more" } else { "fewer" }
    )
}

fn is_unpacking(target: &Syntax) -> bool {
    matches!(target.kind, Kind::Display(_))
}

/// How many items a target names, and whether it takes more.
fn size(target: Syntax) -> (usize, bool) {
    let named = target.children().filter(|it| it.kind != Kind::Starred).count();
    (named, named < target.children().count())
}

fn needs(target: Syntax) -> String {
    match size(target) {
        (named, true) => {
            format!("{} needs at least {}", code(target.text()), counted(named, "item"))
        }
        (named, false) => {
            let noun = if target.children().any(|it| is_unpacking(&it)) { "part" } else { "name" };
            format!("{} unpacks into exactly {}", code(target.text()), counted(named, noun))
        }
    }
}

/// Whether the exception speaks of a target of that size.
fn is_refused_by(target: Syntax, error: At) -> bool {
    let (named, takes_more) = size(target);
    let expected = format!("expected {}{named}", when(takes_more, "at least "));
    error.message().split(['(', ',', ')']).any(|it| it == expected)
}

/// The first target, itself or one inside it, that its part of `value` does not fit.
fn misfit<'t>(target: Syntax<'t>, value: &'t Value) -> Option<(Syntax<'t>, &'t Value)> {
    require(is_unpacking(&target) && value.is_known() && !value.has("__next__"))?;
    let (named, takes_more) = size(target);
    match value.length() {
        None => (!value.has("__iter__") && !value.has("__getitem__")).then_some((target, value)),
        Some(length) if length < named || length > named && !takes_more => Some((target, value)),
        Some(_) => {
            let leading = target.children().take_while(|it| it.kind != Kind::Starred);
            leading.zip(value.elements()).find_map(|(target, value)| misfit(target, value))
        }
    }
}
