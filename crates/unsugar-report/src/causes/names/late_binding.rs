//! A function reads an outer variable when it is called, not when it is made.
//!
//! ```python
//! scale = [lambda x: x * n for n in range(3)]
//! print(scale[0](10))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, binding) = (at.frame(), at.binding().filter(|_| at.is_read())?);
    let (function, owner) = (frame.node(), at.node().variable()?.owner);
    require(
        binding.frame() != frame && !matches!(frame.kind(), ScopeKind::Module | ScopeKind::Class),
    )?;
    let repeats =
        |it: &Syntax| matches!(it.kind, Kind::For | Kind::While | Kind::Comprehension(..));
    let whole = binding.node().around().filter(repeats).find(|it| it.holds(function));
    // A `def` is meant to see the later values of a global.
    require(whole.is_some() || owner != 0 || !matches!(function.kind, Kind::Function(_)))?;
    let (made, which) = match making_of(frame) {
        Some(made) => (made, "it"),
        None => {
            // A library called it, so only once the loop is over is it sure to be late.
            let (whole, latest) = (whole?, binding.frame().before(at).next()?.node());
            require(latest == whole || !whole.holds(latest))?;
            (
                binding
                    .earlier(function)
                    .take(1000)
                    .filter(|it| it.result().is_some())
                    .last()
                    .or(at.run.runs(function).next())?,
                "the first one",
            )
        }
    };
    let then = made_with(at, made)
        .filter(|it| it.frame() == binding.frame() && !it.value().is_same(at.value()))?;
    let by = if whole.is_some() && binding.operand(Role::Iterable).is_some() {
        "the loop"
    } else {
        "an assignment"
    };
    found!(
        if whole.is_some() { Sure } else { Likely },
        fix = made,
        "{} looks {at} up late, when it runs: a closure keeps the variable, not its value. {at} \
         was {} when {which} was made, but by then {by} ({}) had left it at {}.",
        frame.cited(),
        then.shown(),
        binding.line(),
        at.shown()
    )
}

/// The event that made the function or the generator expression which a frame runs.
fn making_of(frame: Frame) -> Option<At> {
    let start = frame.made_by()?;
    let function = start.callee().and_then(At::life).map(Life::born);
    function.into_iter().chain([start]).find(|it| it.node() == frame.node())
}

/// The binding that the variable had then.
fn made_with<'t>(read: At<'t>, made: At) -> Option<At<'t>> {
    read.bindings_before().take(10_000).find(|it| it.id < made.id)
}
