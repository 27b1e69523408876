//! An exception or a `return` skips the code that would clean up, unless that is in a `finally`.
//! In a `@contextmanager`, the exception arrives at the `yield`.
//!
//! ```python
//! from contextlib import contextmanager
//! held = []
//! @contextmanager
//! def lock():
//!     held.append(1)
//!     yield
//!     held.clear()
//! try:
//!     with lock(): 1 / 0
//! except ZeroDivisionError: pass
//! print(held)
//! ```

use crate::causes::prelude::*;

/// At the statement that set something up.
pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.is_effect())?;
    let setup = at.statement();
    let cleanup = setup.following().skip(1).find(|it| undoes(*it, setup))?;
    let is_between = |it: &At| (setup.end..cleanup.id).contains(&it.node().id);
    let later = at.frame().after(at).skip_while(|it| setup.holds(it.node()));
    let exit = later.take(2000).take_while(is_between).last()?;
    let goes_on =
        at.frame().after(exit).next().is_some_and(|it| is_between(&it) || cleanup.holds(it.node()));
    require(!goes_on && exit.id < at.question().id)?;
    let (certainty, how) = match exit.moment() {
        Moment::Raised => {
            (Likely, format!("{} was raised on {}", a(exit.value().type_name()), exit.line()))
        }
        Moment::Returned => (Possible, format!("{} left early", exit.cited())),
        _ => return None,
    };
    found!(
        certainty,
        fix = at.run.place(cleanup),
        "After {}, {how}, so {} was skipped that time. Cleanup that must always run belongs in \
         a `finally`.",
        at.cited(),
        at.run.cited(cleanup)
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(at.moment() == Moment::Raised)?;
    raised_at_yield(at).or_else(|| raised_in_enter(at))
}

fn raised_at_yield(at: At) -> Option<Finding> {
    let (frame, statement) = (at.frame(), at.statement());
    require(frame.node().decorators().any(|it| it.ends_with("contextmanager")))?;
    require(
        frame.before(at).next()?.moment() == Moment::Yielded && !at.value().is_a("GeneratorExit"),
    )?;
    require(statement.around().all(|it| it.kind != Kind::Try))?;
    found!(
        Sure,
        "The {} from the `with` block was raised again at the `yield` in {frame} ({}). There is no \
         `try`/`finally` around that, so the cleanup after it ({}) never ran.",
        at.value().type_name(),
        at.line(),
        at.run.line(statement.following().next()?)
    )
}

fn raised_in_enter(at: At) -> Option<Finding> {
    let frame = at.frame();
    require(frame.name() == "__enter__" && frame.after(at).next()?.moment() == Moment::Left)?;
    found!(
        Likely,
        "{frame} raised {} ({}). `with` calls `__exit__` only once `__enter__` has returned, so \
         that was never called.",
        at.value().type_name(),
        at.line()
    )
}

/// Whether two statements do different things to one target, or call different methods of one object.
fn undoes(cleanup: Syntax, setup: Syntax) -> bool {
    let parts = |statement: Syntax| match statement.kind {
        Kind::Assign | Kind::Augmented(_) | Kind::Delete => {
            Some((statement.child(Role::Target)?.text().to_owned(), statement.text().to_owned()))
        }
        Kind::Expression => {
            let callee = statement.child(Role::Value)?.child(Role::Callee)?;
            Some((callee.child(Role::Object)?.text().to_owned(), callee.text().to_owned()))
        }
        _ => None,
    };
    parts(cleanup).zip(parts(setup)).is_some_and(|(a, b)| a.0 == b.0 && a.1 != b.1)
}
