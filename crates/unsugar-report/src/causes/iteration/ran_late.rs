//! A generator, `map` or `filter` runs when it is consumed, and sees things as they are then.
//!
//! ```python
//! def parse(text):
//!     yield int(text)
//! try:
//!     numbers = parse("x")
//! except ValueError:
//!     numbers = []
//! print(list(numbers))
//! ```

use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    if at.error().is_some() && at == at.question() {
        let generator = frame.outwards().take(4).find(|it| {
            matches!(it.kind(), ScopeKind::Generator | ScopeKind::Resumable)
                && it.made_by().is_some_and(|it| it.value().type_name() == "generator")
        })?;
        let (made, consumer) =
            (generator.made_by()?, at.passage().find(|it| it.frame().id < generator.id)?);
        let guard = |it: At<'_>| {
            it.node()
                .outwards()
                .find(|it| {
                    it.role == Role::Body
                        && it
                            .parent()
                            .is_some_and(|it| matches!(it.kind, Kind::Try | Kind::With { .. }))
                })
                .map(|it| it.id)
        };
        require(made.node().statement() != consumer.node().statement())?;
        let outside = guard(made)
            .filter(|it| Some(*it) != guard(consumer))
            .map(|_| " By then the `try` or `with` block around it had ended.");
        return found!(
            if outside.is_some() { Sure } else { Likely },
            fix = made,
            "{} ({}) only made a generator, which is lazy. Its body ran later, when {} consumed \
             it, and that is when it raised.{}",
            made.code(),
            made.line(),
            consumer.line(),
            outside.unwrap_or_default()
        );
    }
    let made = Some(at)
        .filter(|it| {
            it.result().and_then(Value::class).is_some_and(|it| it.has("__next__"))
                && it.source().is_some()
        })
        .map(At::origin)?;
    let source = made
        .operands()
        .filter(|it| *it.role() != Role::Callee && it.value().container().is_some())
        .find_map(|it| {
            Some((it, it.life()?.changes_before(at).next().filter(|it| it.id > made.id)?))
        });
    let (source, change) = source?;
    found!(
        Sure,
        fix = made,
        "{} ({}) is lazy: it copies nothing, and reads {} only when it is consumed ({}). By then \
         {} had changed that.",
        made.code(),
        made.line(),
        source.code(),
        at.line(),
        the_change(change)
    )
}
