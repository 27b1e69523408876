//! An annotation converts nothing and checks nothing: on a parameter, a variable or a dataclass's
//! field.
//!
//! ```python
//! def double(number: int): return number + 1
//! double("4")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let declared = match at.moment() {
        Moment::Bound | Moment::Stored => at.node(),
        _ => field(at)?,
    };
    let wanted = misfit(declared, at.value())?;
    found!(
        Likely,
        fix = at.source().filter(|it| it.frame() != at.frame() || at.result().is_some()),
        "{} is annotated as `{wanted}`, but Python does not check or convert by annotations. It \
         holds what it was given: {}, {}.",
        at.run.cited(declared),
        at.a_type(),
        at.shown()
    )
    .map(Finding::standing_alone)
}

/// Where the field that it reads is declared.
fn field(at: At<'_>) -> Option<Syntax<'_>> {
    let (object, name) = at.attribute()?;
    let class =
        object.class().filter(|it| it.mro().any(|it| it.fields.iter().any(|it| it == name)))?;
    let mut places = at.run.named(name).filter(|it| it.role == Role::Target);
    places.find(|it| at.run.owner_of(it.statement(), class).is_some())
}

/// The built-in type that a name is annotated with, if `value` is of another.
pub(super) fn misfit<'t>(name: Syntax<'t>, value: &Value) -> Option<&'t str> {
    const TYPES: [&str; 8] = ["int", "float", "bool", "str", "list", "tuple", "set", "dict"];
    let is_declared =
        matches!(name.role, Role::Parameter(Parameter::Positional | Parameter::KeywordOnly))
            || name.statement().kind == Kind::Annotated;
    let after =
        name.outline.text[name.range.end as usize..].strip_prefix(':').filter(|_| is_declared)?;
    let annotation = after.split([',', ')', '=', '\n', '#']).next()?;
    let wanted = annotation.split('[').next()?.trim();
    let fits = value.is_a(wanted)
        || wanted == "float" && value.is_a("int")
        || value.is_a("bool") && wanted != "str";
    let is_union = after.lines().next()?.contains('|');
    (TYPES.contains(&wanted) && TYPES.iter().any(|it| value.is_a(it)) && !fits && !is_union)
        .then_some(wanted)
}
