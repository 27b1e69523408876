//! `**kwargs` takes any keyword, a misspelt one too.
//!
//! ```python
//! def connect(timeout=30, **options): return timeout
//! print(connect(timout=5))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, lookup) =
        (at.frame(), at.builtin_method().filter(|it| matches!(it.1, "get" | "pop")));
    let name = at
        .binding_default()
        .and(at.name())
        .or_else(|| lookup.and(at.argument(0))?.value().as_text())?;
    let extra = frame.parameters().find(|it| *it.role() == Role::Parameter(Parameter::Keywords))?;
    let mut keywords = extra.value().elements().filter_map(Value::as_text);
    let slip = nearest(name, extra.value().elements().filter_map(Value::as_text))?;
    require(lookup.is_none_or(|it| it.0.life() == extra.life()) && keywords.all(|it| it != name))?;
    let is_asked_for =
        |it: Syntax| it.kind == Kind::Literal && it.text().trim_matches(['"', '\'']) == slip;
    require(!frame.node().descendants().any(is_asked_for))?;
    found!(
        Sure,
        fix = frame.made_by(),
        "The keyword `{slip}` looks like a misspelling of `{name}`. `**{}` of {frame} swallows \
         any keyword without an error, so `{name}` kept its default, {}.",
        extra.name()?,
        at.shown()
    )
}
