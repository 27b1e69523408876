//! A dataclass takes its arguments, and is ordered, by the order of its fields. Its bases' come
//! first.
//!
//! ```python
//! from dataclasses import dataclass
//! @dataclass(order=True)
//! class Task:
//!     name: str
//!     priority: int
//! print(min([Task("wash", 1), Task("cook", 2)]))
//! ```

use crate::causes::comparison::difference::ordered;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    compared(at).or_else(|| filled(at))
}

fn compared(at: At) -> Option<Finding> {
    let items = ordered(at);
    let (class, _) = items.first()?.class()?.lookup("__lt__")?;
    let [first, _, ..] = &class.fields[..] else { return None };
    require(class.is_dataclass() && at.callbacks().len() == 0 && !has_options(at, class)?)?;
    found!(
        Possible,
        fix = declaration(at, first, class).map(|it| at.run.place(it)),
        "{} compares instances of `{}` field by field, as tuples, in the order in which they are \
         declared: {}. So `{first}` decides first.",
        at.cited(),
        class.name,
        class.fields.join(", ")
    )
}

fn filled(at: At) -> Option<Finding> {
    let class = at.called_class().filter(|it| it.is_dataclass() && at.called().is_none())?;
    let (parent, argument) =
        (class.ancestors.iter().find(|it| !it.fields.is_empty())?, at.argument(0)?);
    let parameters = &class.method("__init__")?.positional;
    let first = parameters.get(1).filter(|it| parent.fields.contains(it))?;
    let declared = declaration(at, first, class)?;
    require(super::annotation_not_checked::misfit(declared, argument.value()).is_some())?;
    found!(
        Sure,
        "The fields that `{}` inherits come first, so it takes its positional arguments in the \
         order {}. {} filled `{first}`.",
        class.name,
        parameters[1..].join(", "),
        argument.with_value()
    )
}

fn declaration<'t>(at: At<'t>, field: &str, class: &'t Class) -> Option<Syntax<'t>> {
    at.run.named(field).find(|it| at.run.owner_of(it.statement(), class).is_some())
}

/// Whether a `field(…)` leaves something out of comparisons.
fn has_options(at: At, class: &Class) -> Option<bool> {
    let mut nodes = at.run.definition_of(class)?.node().descendants();
    Some(nodes.any(|it| matches!(it.role(), Role::Keyword(name) if name == "compare")))
}
