//! Positional arguments are matched by position, whatever their names or their meaning.
//!
//! ```python
//! def label(width, height): return f"{width} wide"
//! width, height = 3, 5
//! print(label(height, width))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Bound && matches!(at.role(), Role::Parameter(_)))?;
    first_of(at, &[swapped, filled_by_partial, after_star])
}

fn swapped(at: At) -> Option<Finding> {
    let (frame, argument) = (at.frame(), at.source().filter(|it| *it.role() == Role::Argument)?);
    let call = frame.made_by().filter(|it| it.called() == Some(frame))?;
    // A recursion trades its arguments on purpose.
    require(call.frame().node() != frame.node())?;
    let (meant, certainty) = namesake(at, argument).or_else(|| Some((of_that_type(at)?, Sure)))?;
    found!(
        certainty,
        fix = argument,
        "Positional arguments are matched by their order, not by name or type. In {}, {} filled \
         the parameter {at} of {frame}, and not {meant}, which got {}. A keyword argument names \
         its parameter.",
        call.cited(),
        argument.with_value(),
        meant.shown()
    )
}

/// The other parameter that has the argument's name.
fn namesake<'t>(at: At<'t>, argument: At) -> Option<(At<'t>, Certainty)> {
    let parameters = at.frame().parameters();
    let meant = parameters.clone().find(|it| *it != at && it.name() == argument.name())?;
    let other =
        meant.source().filter(|it| it.name() != argument.name() && *it.role() != Role::Object)?;
    let is_trade = parameters.into_iter().any(|it| it.name() == other.name());
    Some((meant, if is_trade || *other.role() == Role::Default { Sure } else { Possible }))
}

/// The parameter whose default has the argument's type, where this one's does not.
fn of_that_type(at: At) -> Option<At> {
    let (own, given) = (at.run.runs(at.node().default()?).next_back()?.value(), at.value());
    let fits = |default: &Value| default.type_name() == given.type_name();
    require(
        !own.is_none()
            && !given.is_none()
            && !fits(own)
            && own.as_number().and(given.as_number()).is_none(),
    )?;
    at.frame().parameters().find(|it| it.binding_default().is_some_and(|it| fits(it.value())))
}

fn filled_by_partial(at: At) -> Option<Finding> {
    let partial = at.frame().made_by()?.callee()?.origin();
    let fixed = partial.argument(1).filter(|_| partial.library("functools") == Some("partial"))?;
    let is_bound = !matches!(partial.argument(0)?.value().shape(), Shape::Function(_));
    let first = at.frame().parameters().nth(is_bound.into())?;
    require(first.value().is_same(fixed.value()) && first.value().is_known())?;
    found!(
        Possible,
        fix = partial,
        "{} fills positional parameters from the left, so {} became the first, {first}, and the \
         later call's arguments follow it. A keyword fixes another.",
        partial.cited(),
        fixed.with_value()
    )
}

fn after_star(at: At) -> Option<Finding> {
    at.binding_default().filter(|_| *at.role() == Role::Parameter(Parameter::KeywordOnly))?;
    let rest = at.frame().parameters().find(|it| *it.role() == Role::Parameter(Parameter::Rest))?;
    require(rest.value().items().last()?.type_name() == at.value().type_name())?;
    let call = at.frame().made_by()?;
    found!(
        Likely,
        fix = call,
        "{at} comes after `*{}`, so it is keyword-only. The last positional argument of {} went \
         into that too, and {at} kept its default, {}.",
        rest.name()?,
        call.cited(),
        at.shown()
    )
}
