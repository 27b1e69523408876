//! Unpacking needs exactly as many items as there are names.
//!
//! ```python
//! key, value = "a=b=c".split("=")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("ValueError") || at.raised("TypeError"))?;
    let whole = at.node().outwards().find(|it| {
        matches!(it.kind, Kind::Assign | Kind::For | Kind::Clause { .. } | Kind::Call)
    })?;
    let target = whole.child(Role::Target).filter(|it| {
        matches!(it.kind, Kind::Display(_)) && it.children().all(|it| it.kind != Kind::Starred)
    })?;
    let (given, wanted) = (at.operands().next_back()?, target.children().count());
    let value = if *given.role() == Role::Iterable {
        given.value().elements().find(|it| it.length() != Some(wanted))?
    } else {
        given.value()
    };
    require(given.value().container() != Some(Container::Dict) && value.length() != Some(wanted))?;
    let has = match value.length() {
        Some(length) => {
            format!("has {}", counted(length, if value.is_a("str") { "character" } else { "item" }))
        }
        None => Some("is not iterable".to_owned()).filter(|_| value.object().is_none())?,
    };
    let origin = given.origin();
    let split = origin
        .builtin_method()
        .filter(|it| it.1 == "split" && value.length() > Some(wanted))
        .map(|_| " `split` cuts at every separator, unless it is given a `maxsplit`.")
        .unwrap_or_default();
    found!(
        if value.is_none() { Background } else { Likely },
        fix = origin,
        "{} unpacks into exactly {wanted} names, but {} ({}) {has}.{split}",
        code(target.text()),
        at.show(value),
        origin.line()
    )
}
