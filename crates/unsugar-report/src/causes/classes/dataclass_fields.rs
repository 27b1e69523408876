//! A dataclass's fields are the annotated names of the decorated classes, and no others.
//!
//! ```python
//! from dataclasses import dataclass
//! @dataclass
//! class Price:
//!     amount: int
//!     currency = "EUR"
//! print(Price(10, "JPY"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let uses_fields = matches!(at.kind(), Kind::Compare(_) | Kind::FormattedString)
        || matches!(at.builtin(), Some("print" | "repr" | "str"))
        || at.library("dataclasses").is_some();
    let instances = at.operands().filter(|_| uses_fields).filter_map(|it| it.value().class());
    let instances = instances.filter(|it| it.is_dataclass() && at.callbacks().len() == 0);
    let refused = at.called_class().filter(|_| at.raised("TypeError"));
    // A subclass's plain assignment does not change the default of a field that it inherits.
    let overriding = at.attribute().and_then(|(object, name)| {
        let class = object.value().class().filter(|it| it.members.contains_key(name))?;
        let own = at.run.definition_of(class)?.life()?.stores(name).next()?;
        let is_lost =
            own.node().statement().kind == Kind::Assign && !own.value().is_same(at.value());
        Some(class).filter(|it| is_lost && it.fields.iter().any(|it| it == name))
    });
    let refusal = optional(refused, |_| at.message());
    refused.into_iter().chain(instances).chain(overriding).find_map(|class| {
        let statement = at.run.definition_of(class)?;
        match class.members.contains_key("__dataclass_fields__") {
            true => not_annotated(statement, class, &refusal),
            false => not_decorated(statement, class),
        }
    })
}

fn not_decorated(statement: At, class: &Class) -> Option<Finding> {
    let mut body = statement.node().child(Role::Body)?.children();
    let field = body.find(|it| it.kind == Kind::Annotated)?.child(Role::Target)?.text();
    let (name, owner) =
        (&class.name, class.first_of(&["__new__"]).zip(class.first_of(&["__init__"]))?);
    require(owner.0.name == "object" && owner.1.number != class.number)?;
    let rule = match class.is_dataclass() {
        true => "of its own, and the decorator is not inherited",
        false => (owner.1.name == "object")
            .then_some("decorator, and annotations alone generate no `__init__`")?,
    };
    let effect = match class.mro().any(|it| it.fields.iter().any(|it| it == field)) {
        true => "stays the field that its parent declared",
        false => "is not a field",
    };
    found!(Sure, fix = statement, "`{name}` has no `@dataclass` {rule}. So `{field}` {effect}.")
}

/// `refusal` is the message of a call of the class that failed, or else empty.
fn not_annotated(statement: At, class: &Class, refusal: &str) -> Option<Finding> {
    let is_data = |name: &str| {
        // A message that names an argument is about that one.
        (!refusal.contains('\'') || refusal.contains(&format!("'{name}'")))
            && !name.starts_with('_')
            && name != name.to_uppercase()
            && matches!(class.members.get(name), Some(Member::Value | Member::None))
    };
    let assignments =
        statement.node().child(Role::Body)?.children().filter(|it| it.kind == Kind::Assign);
    let bare = assignments.flat_map(Syntax::targets).find(|it| it.name().is_some_and(is_data))?;
    found!(
        Sure,
        fix = statement.run.place(bare),
        "{} has no type annotation, so it is a plain class attribute and declares no field of the \
         dataclass `{}`. The generated `__init__`, `__eq__` and `__repr__` ignore it.",
        statement.run.cited(bare),
        class.name
    )
}
