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
    let names_it =
        |it: &At| it.operand(Role::Key).is_some_and(|it| it.value().is_same(key.value()));
    let had_it = |table: At| table.value().elements().any(|it| it.is_same(key.value()));
    let removes = |it: &At| match it.method() {
        Some((table, method @ ("pop" | "remove" | "discard"))) => {
            let is_default = it.argument(1).is_some_and(|given| given.value().is_same(it.value()));
            it.argument(0).is_some_and(|it| it.value().is_same(key.value()))
                && (had_it(table) || method != "discard" && !is_default)
        }
        Some((table, method)) => method == "clear" && had_it(table),
        None => names_it(it) && it.node().statement().kind == Kind::Delete,
    };
    let latest = table.life()?.changes_before(at).take(200).find(|it| removes(it) || names_it(it));
    if let Some(change) = latest.filter(removes) {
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
