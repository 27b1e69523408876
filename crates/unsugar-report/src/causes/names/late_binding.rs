//! A function reads an outer variable when it is called, not when it is made.
//!
//! ```python
//! scale = [lambda x: x * n for n in range(3)]
//! print(scale[0](10))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, variable, binding) =
        (at.frame(), at.node().variable()?, at.binding().filter(|_| at.is_read())?);
    require(
        frame.node().inner_scope() != Some(variable.owner)
            && binding.frame() != frame
            && !matches!(frame.kind(), ScopeKind::Module | ScopeKind::Class),
    )?;
    let makings = || at.run.runs(frame.node()).filter(|it| it.result().is_some() && it.id < at.id);
    let is_it = |it: &At| it.node() == frame.node();
    let known = frame.made_by().and_then(|it| {
        Some(it).filter(is_it).or_else(|| it.callee()?.life().map(Life::born).filter(is_it))
    });
    let is_in_loop = || {
        binding.node().statement().outwards().chain(binding.node().outwards()).any(|it| {
            matches!(it.kind, Kind::For | Kind::While | Kind::Comprehension(..))
                && it.holds(frame.node())
        })
    };
    let has_ended = || {
        makings().all(|it| {
            it.frame() != binding.frame()
                || binding.frame().after(it).any(|it| it.moment() == Moment::Ended && it.id < at.id)
        })
    };
    let made = known.or_else(|| makings().next().filter(|_| is_in_loop() && has_ended()))?;
    let then = at
        .bindings()
        .rfind(|it| it.id < made.id)
        .filter(|it| *it != binding && !it.value().is_same(at.value()))?;
    // A counter that the function keeps is meant to change.
    require(
        is_in_loop()
            || !matches!(frame.node().kind, Kind::Function(_))
            || variable.owner != 0 && binding.frame() == then.frame(),
    )?;
    let (name, by) = (at.code(), if is_in_loop() { "the loop" } else { "an assignment" });
    let first = if known.is_some() { "it" } else { "the first one" };
    found!(
        if is_in_loop() { Sure } else { Likely },
        fix = made,
        "{} ({}) looks {name} up late, when it runs: a closure keeps the variable, not its value. \
         {name} was {} when {first} was made, but by then {by} ({}) had left it at {}.",
        frame.title(),
        made.line(),
        then.shown(),
        binding.line(),
        at.shown()
    )
}
