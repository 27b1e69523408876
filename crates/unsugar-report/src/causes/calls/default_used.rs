//! A default is used exactly when the call leaves the argument out. None is an argument, and the
//! caller's variable of the same name is not.
//!
//! ```python
//! def rounded(number, digits=0): return round(number, digits)
//! def report(number, digits=0): return rounded(number)
//! print(report(1.234, digits=2))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Bound && at.node().default().is_some())?;
    at.binding_default().map_or_else(|| none_passed(at), |_| not_passed_on(at))
}

fn not_passed_on(at: At) -> Option<Finding> {
    let (call, name) = (at.frame().made_by()?, at.name()?);
    let (own, value) = call.frame().parameters().find_map(|it| match it.role() {
        Role::Parameter(Parameter::Keywords) => {
            Some((it, it.value().entries().find(|it| it.0.as_text() == Some(name))?.1))
        }
        _ => Some((it, it.value()))
            .filter(|_| it.name() == Some(name) && it.binding_default().is_none()),
    })?;
    require(!value.is_same(at.value()) && call.operands().all(|it| !it.is_same_variable(own)))?;
    found!(
        if own.user().is_none() { Sure } else { Possible },
        fix = call,
        "{} was given `{name}`, {}, but {} does not pass {own} on. So {} used its own default, {}.",
        call.frame(),
        at.show(value),
        call.cited(),
        at.frame(),
        at.shown()
    )
}

fn none_passed(at: At) -> Option<Finding> {
    require(at.value().is_none() && (at.is_blamed() || at.is_prominent()))?;
    let default =
        at.run.runs(at.node().default()?).next_back().filter(|it| !it.value().is_none())?;
    let call = at.frame().made_by()?;
    found!(
        Sure,
        fix = call,
        "{} passes None for {at}, and that is an argument like any other. The default, {}, is \
         used only when the argument is left out.",
        call.cited(),
        default.shown()
    )
}
