//! A dataclass's fields are its annotated names, in order, those of its bases first.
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
    if at.error().is_some()
        && matches!(at.kind(), Kind::Class(_))
        && at.node().children_as(Role::Decorator).any(|it| it.text().contains("dataclass"))
    {
        return refused(at);
    }
    let made = at.callee().and_then(|it| it.value().as_class());
    let uses_fields = matches!(at.kind(), Kind::Compare(_) | Kind::FormattedString)
        || matches!(at.builtin(), Some("print" | "repr" | "str"))
        || at.library("dataclasses").is_some();
    let instances = at.operands().filter(|_| uses_fields).filter_map(|it| it.value().class());
    made.filter(|_| at.raised("TypeError")).into_iter().chain(instances).find_map(|class| {
        require(class.has("__dataclass_fields__"))?;
        let statement = at.run.definition_of(class)?;
        let body = statement.node().child(Role::Body)?;
        if !class.members.contains_key("__dataclass_fields__") {
            let own = body.children().find(|it| it.kind == Kind::Annotated)?;
            return found!(
                Sure,
                fix = statement,
                "`{}` has no `@dataclass` of its own, and the decorator is not inherited. So {} \
                 is not a field, and the generated methods are those of its parent.",
                class.name,
                code(own.child(Role::Target)?.text())
            );
        }
        let is_data = |it: &Syntax| {
            it.name().is_some_and(|name| {
                !name.starts_with('_')
                    && name != name.to_uppercase()
                    && matches!(class.members.get(name), Some(Member::Value | Member::None))
            })
        };
        let bare = body
            .children()
            .filter(|it| it.kind == Kind::Assign)
            .filter_map(|it| it.child(Role::Target))
            .find(is_data)?;
        found!(
            Sure,
            fix = at.run.place(bare),
            "`{}` ({}) has no type annotation, so it is a plain class attribute and not a field \
             of the dataclass `{}`. The generated `__init__`, `__eq__` and `__repr__` ignore it.",
            bare.text(),
            at.run.line(bare),
            class.name
        )
    })
}

/// The decorator raised.
fn refused(at: At) -> Option<Finding> {
    let statement = at.earlier(at.node()).find(|it| it.result().is_some())?;
    let class = statement.value().as_class()?;
    let fields = at.node().child(Role::Body)?.children().filter(|it| it.kind == Kind::Annotated);
    if at.value().is_a("ValueError") {
        let default = fields.filter_map(|it| it.child(Role::Value)).find(|it| {
            at.run.runs(*it).any(|it| is_mutable(it.value()) && it.value().type_name() != "Field")
        })?;
        return found!(
            Sure,
            fix = at.run.place(default),
            "The default {} ({}) is mutable, and would be one object that every instance shares, \
             so `dataclass` refuses it. Use `field(default_factory=…)`.",
            code(default.text()),
            at.run.line(default)
        );
    }
    let inherited = class
        .ancestors
        .iter()
        .rev()
        .flat_map(|base| base.fields.iter().map(|name| (&**name, base.has(name), None)));
    let own = fields.filter_map(|it| {
        Some((it.child(Role::Target)?.text(), it.child(Role::Value).is_some(), Some(it)))
    });
    let mut all = inherited.chain(own).skip_while(|it| !it.1);
    let (first, (late, _, place)) = (all.next()?, all.find(|it| !it.1)?);
    let whose = if first.2.is_none() {
        ", which is inherited from the parent, whose fields come first,"
    } else {
        ""
    };
    found!(
        Sure,
        fix = place.map(|it| at.run.place(it)),
        "A dataclass's fields become the parameters of `__init__`, in order. `{late}` has no \
         default, and follows `{}`{whose} which has one. `kw_only=True` lifts that.",
        first.0
    )
}
