//! A property, `__getattr__` or `__setattr__` that uses its own attribute runs itself again.
//!
//! ```python
//! class Thermostat:
//!     @property
//!     def target(self): return self.target
//! print(Thermostat().target)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.error().is_some_and(|it| it.is_a("RecursionError")) && at == at.question())?;
    let frame = at.frame().outwards().take(8).find(|it| {
        it.caller()
            .is_some_and(|caller| caller.outwards().take(4).any(|outer| outer.node() == it.node()))
    })?;
    let (use_of, name, title) = (frame.made_by()?, frame.name(), frame.title());
    let decorator = frame.node().child(Role::Decorator).and_then(Syntax::name);
    let what = format!("{} ({})", code(use_of.node().text()), use_of.line());
    match (name, decorator) {
        (_, Some(role @ ("setter" | "property"))) => found!(
            Sure,
            fix = use_of,
            "{what} goes through the property `{name}` again, so its {} calls itself without end. \
             Keep the value under another name, such as `_{name}`.",
            if role == "setter" { "setter" } else { "getter" }
        ),
        ("__getattr__", _) => found!(
            Sure,
            fix = use_of,
            "{what} is itself a missing attribute here, so Python calls {title} again for it, \
             without end. An instance that `copy` or `pickle` makes has no attributes yet, as \
             `__init__` has not run."
        ),
        ("__setattr__" | "__getattribute__" | "__get__" | "__set__" | "__delattr__", _) => found!(
            Sure,
            fix = use_of,
            "{what} is an attribute access too, so it calls {title} again, without end. Go round \
             it with `object.{name}` or the instance's `__dict__`."
        ),
        _ if name.starts_with("__") && *use_of.kind() != Kind::Call
            || use_of.builtin().is_some() =>
        {
            found!(
                Sure,
                fix = use_of,
                "{what} is done by {title} itself, so that method calls itself again without end."
            )
        }
        _ => {
            let earlier = frame.caller()?.outwards().find(|it| it.node() == frame.node())?;
            let is_same = frame
                .parameters()
                .zip(earlier.parameters())
                .all(|(a, b)| a.value().is_same(b.value()));
            let arguments = listed(
                frame.parameters().take(3).map(|it| format!("{} = {}", it.code(), it.shown())),
            );
            let how = if is_same {
                "with the same arguments each time, so the recursion never reaches a base case"
                    .to_owned()
            } else {
                format!("and had reached no base case by {arguments}")
            };
            found!(
                Sure,
                fix = use_of,
                "{title} calls itself through {what}, {how}. Python limits the depth of \
                 recursion, and does not optimise tail calls."
            )
        }
    }
}
