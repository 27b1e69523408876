//! Unpacking needs exactly as many items as there are names.
//!
//! ```python
//! key, value = "a=b=c".split("=")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("Exception") && at.message().contains("unpack"))?;
    require(*at.kind() != Kind::Call)?;
    let target = at.node().around().find_map(|it| it.child(Role::Target))?;
    require(
        matches!(target.kind, Kind::Display(_))
            && target.children().all(|it| it.kind != Kind::Starred),
    )?;
    let (given, wanted) = (at.operands().next_back()?, target.children().count());
    require(given.value().container() != Some(Container::Dict))?;
    let value = match given.role() {
        Role::Iterable => given.value().elements().find(|it| it.length() != Some(wanted))?,
        _ => given.value(),
    };
    let has = match value.length() {
        Some(length) if length == wanted => return None,
        Some(length) => {
            format!("has {}", counted(length, if value.is_a("str") { "character" } else { "item" }))
        }
        None if at.raised("TypeError") => "is not iterable".to_owned(),
        None => "gave another number of items".to_owned(),
    };
    let origin = given.origin();
    let is_split = matches!(origin.builtin_method(), Some((_, "split")))
        && origin.argument(1).or(origin.keyword("maxsplit")).is_none()
        && value.length() > Some(wanted);
    found!(
        if value.is_none() { Background } else { Likely },
        fix = origin,
        "{} unpacks into exactly {}, but {} ({}) {has}.{}",
        code(target.text()),
        counted(wanted, "name"),
        at.show(value),
        origin.line(),
        when(is_split, " `split` cuts at every separator, unless it is given a `maxsplit`.")
    )
}
