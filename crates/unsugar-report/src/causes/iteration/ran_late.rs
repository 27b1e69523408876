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

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    raised_late(at).or_else(|| read_late(at))
}

/// A generator that was left at a `yield`, with code to run after its loop.
pub(super) fn nearby(at: At, question: At) -> Option<Finding> {
    let frame = at.frame();
    require(at.moment() == Moment::Yielded && frame.before(question).next()? == at)?;
    require(frame.is_function() && frame.node().child(Role::Decorator).is_none())?;
    let blocks =
        at.node().around().filter(|it| it.loops().next().is_none()).flat_map(Syntax::following);
    let mut later = blocks.filter(|it| matches!(it.role, Role::Statement | Role::Finally));
    let rest = later
        .find(|it| it.descendants().all(|it| !matches!(it.kind, Kind::Yield | Kind::YieldFrom)))?;
    let is_under_way = frame
        .made_by()?
        .life()?
        .sightings_before(question)
        .any(|it| *it.role() == Role::Iterable && it.statement().holds(question.node()));
    require(!is_under_way)?;
    found!(
        Possible,
        "The generator {frame} was still paused at its `yield` ({}), so {} had not run. It goes on \
         only when it is asked for another item, or is closed.",
        at.line(),
        at.run.line(rest)
    )
}

fn raised_late(at: At) -> Option<Finding> {
    require(at.error().is_some() && at == at.question())?;
    let is_generator = |it: &At| it.value().type_name() == "generator";
    let (generator, made) = at
        .frame()
        .outwards()
        .take(4)
        .find_map(|it| Some((it, it.made_by().filter(is_generator)?)))?;
    let consumer =
        at.passage().skip_while(|it| it.frame() != generator).find(|it| it.frame() != generator)?;
    require(made.statement() != consumer.statement())?;
    let is_guard = |it: &Syntax| {
        it.role == Role::Body
            && it.parent().is_some_and(|it| matches!(it.kind, Kind::Try | Kind::With { .. }))
    };
    let is_over =
        |block: Syntax| made.frame().before(at).next().is_some_and(|it| !block.holds(it.node()));
    let is_outside = made.node().around().find(is_guard).is_some_and(is_over);
    found!(
        if is_outside { Sure } else { Likely },
        fix = made,
        "{} only made a generator, which is lazy. Its body ran later, as it was consumed, and it \
         raised when {} asked for an item.{}",
        made.cited(),
        consumer.line(),
        when(is_outside, " By then the `try` or `with` block around it had ended.")
    )
}

fn read_late(at: At) -> Option<Finding> {
    // Some of `itertools` copy their arguments at once.
    require(at.result()?.is_iterator() && at.value().class()?.is_builtin && at.source().is_some())?;
    let made = at.origin();
    // `reversed` starts from the end that the list had then.
    let is_reached = |it: &At| {
        made.builtin() != Some("reversed") || !matches!(it.method(), Some((_, "append" | "extend")))
    };
    let mut sources = made.operands().filter(|it| it.value().container().is_some());
    let (source, change) = sources.find_map(|it| {
        Some((
            it,
            it.life()?.changes_before(at).next().filter(|it| it.id > made.id && is_reached(it))?,
        ))
    })?;
    found!(
        Sure,
        fix = made,
        "{} is lazy: it copies nothing, and reads {source} only as it is consumed. Before {}, {} \
         had changed that.",
        made.cited(),
        at.line(),
        change.cited()
    )
}
