//! A dict does not have the key. The history shows where it was built and last changed.
//!
//! ```python
//! stock = {"tea": 1, "jam": 2}
//! del stock["tea"]
//! print(stock["tea"])
//! ```

use crate::causes::comparison::difference::{in_full, search};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (key, table, _) = search(at).filter(|_| at.raised("KeyError"))?;
    let missing = format!("{table} has no key {}", key.shown());
    let removes = |it: &At| match it.method() {
        Some((_, "pop" | "remove" | "discard")) => {
            it.argument(0).is_some_and(|it| it.value().is_same(key.value()))
        }
        Some((_, method)) => method == "clear",
        None => {
            it.operand(Role::Key).is_some_and(|it| it.value().is_same(key.value()))
                && it.node().statement().kind == Kind::Delete
        }
    };
    if let Some(change) = table.life()?.changes_before(at).take(200).find(removes) {
        return found!(Likely, fix = change, "{missing} any more: {} removed it.", change.cited());
    }
    let whole = Some(in_full(at, table)).filter(|it| it.is_a("dict"))?;
    let is_index =
        key.value().is_a("int") && whole.elements().next().is_some_and(|it| it.is_a("str"));
    let (certainty, rule) = match at.node().statement().kind {
        Kind::Augmented(_) if at.node().is_target() => (
            Likely,
            " An augmented assignment reads the item first, so the key must exist already.",
        ),
        _ if is_index => (Possible, " A dict is indexed by key, not by position."),
        _ => (Background, ""),
    };
    let shown: Vec<_> = whole.elements().take(6).map(|it| at.show(it)).collect();
    let more = (whole.length()? > shown.len()).then(|| "more".to_owned());
    let keys = match shown.len() {
        0 if more.is_none() => "It is empty".to_owned(),
        0 => format!("It has {}", counted(whole.length()?, "key")),
        _ => format!("Its keys are {}", listed(shown.into_iter().chain(more))),
    };
    found!(certainty, "{missing}. {keys}.{rule}")
}
