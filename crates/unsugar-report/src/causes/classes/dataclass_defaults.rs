//! A dataclass's defaults are evaluated once, with the class, and become those of its `__init__`.
//!
//! ```python
//! from dataclasses import dataclass
//! @dataclass
//! class Basket:
//!     items: list = []
//! ```

use crate::causes::calls::default_made_earlier::may_vary;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    refused(at).or_else(|| made_once(at))
}

fn refused(at: At) -> Option<Finding> {
    at.error().filter(|_| at.node().decorators().any(|it| it == "dataclass"))?;
    let message = at.message();
    let is_named = |field: &Syntax| {
        let name = field.child(Role::Target).map_or("", Syntax::text);
        [format!("field {name} "), format!("non-default argument '{name}'")]
            .iter()
            .any(|it| message.contains(it))
    };
    let mut fields =
        at.node().child(Role::Body)?.children().filter(|it| it.kind == Kind::Annotated);
    let field = fields.clone().find(is_named)?;
    let (what, place) = (at.run.cited(field), at.run.place(field));
    if message.starts_with("mutable default") {
        return found!(
            Sure,
            fix = place,
            "The default in {what} is mutable, and would be one object that every instance \
             shares, so `dataclass` refuses it. Use `field(default_factory=…)`."
        );
    }
    let earlier = fields.find(|it| it.id < field.id && has_default(*it));
    found!(
        Sure,
        fix = place,
        "A dataclass's fields become the parameters of `__init__`, in order. {what} has no \
         default, and follows {}, which has one. `kw_only=True` lifts that.",
        earlier.map_or(
            "a field inherited from the parent, whose fields come first".to_owned(),
            |it| { at.run.cited(it) }
        )
    )
}

/// Not a `ClassVar`, which is no field, nor a `field(…)` that only has options.
fn has_default(field: Syntax) -> bool {
    let is_default =
        |it: Syntax| matches!(it.role(), Role::Keyword(name) if name.starts_with("default"));
    field.child(Role::Value).filter(|_| !field.text().contains("ClassVar")).is_some_and(|value| {
        value.child(Role::Callee).and_then(Syntax::name) != Some("field")
            || value.children().any(is_default)
    })
}

fn made_once(at: At) -> Option<Finding> {
    let (object, _) = at.attribute().filter(|it| !it.0.is_class())?;
    let binding = at.binding().filter(|it| it.frame().kind() == ScopeKind::Class)?;
    let default = binding.source().filter(|it| may_vary(*it))?;
    found!(
        if object.class()?.is_dataclass() { Likely } else { Possible },
        fix = binding,
        "{} is in the class body, so it was evaluated once, when the class was defined, and not \
         for each instance. All that take this default get the same {}.",
        default.cited(),
        at.shown()
    )
}
