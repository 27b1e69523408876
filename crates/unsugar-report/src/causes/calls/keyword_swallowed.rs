//! `**kwargs` takes any keyword, a misspelt one too.
//!
//! ```python
//! def connect(timeout=30, **options): return timeout
//! print(connect(timout=5))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, name) = (
        at.frame(),
        at.binding_default().and(at.name()).or_else(|| {
            at.builtin_method().filter(|it| it.1 == "get").and(at.argument(0)?.value().as_text())
        })?,
    );
    let extra = frame.parameters().find(|it| *it.role() == Role::Parameter(Parameter::Keywords))?;
    let slip = nearest(name, extra.value().elements().filter_map(Value::as_text))
        .filter(|_| extra.value().elements().all(|it| it.as_text() != Some(name)))?;
    found!(
        Sure,
        fix = frame.made_by(),
        "The keyword `{slip}` looks like a misspelling of `{name}`. `**{}` of {} swallows any \
         keyword without an error, so `{name}` kept its default, {}.",
        extra.name()?,
        frame.title(),
        at.shown()
    )
}
