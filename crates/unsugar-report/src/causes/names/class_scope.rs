//! The names of a class body are not visible in its methods and comprehensions.
//!
//! ```python
//! class Ruler:
//!     step = 5
//!     marks = [n * step for n in range(4)]
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable()?);
    require(variable.owner == 0 && node.scope().kind != ScopeKind::Class)?;
    require(at.raised("NameError") || at.is_read())?;
    let class = node.outwards().find(|it| matches!(it.kind, Kind::Class(_)))?;
    let mut targets = at.run.named(&variable.name).filter(|it| it.is_target() && class.holds(*it));
    match targets.clone().find(|it| Some(it.scope) == class.inner_scope()) {
        Some(own) => name_of_class(at, class, own),
        None => attribute_of_instance(at, targets.find(|it| it.variable().is_none())?),
    }
}

fn name_of_class(at: At, class: Syntax, own: Syntax) -> Option<Finding> {
    let is_code = |it: &Value| {
        it.definition().is_some() || it.as_class().is_some() || it.as_module().is_some()
    };
    require(
        at.error().is_some() || !is_code(at.value()) && own.statement().inner_scope().is_none(),
    )?;
    let name = at.node().text();
    let (place, advice) = match at.node().around().last()?.parent() == Some(class) {
        true => (
            "A comprehension has its own scope, and",
            "Only its first iterable is evaluated in the class.".to_owned(),
        ),
        false => {
            let method = at
                .node()
                .outwards()
                .take_while(|it| *it != class)
                .filter(|it| it.inner_scope().is_some())
                .last();
            let first = method
                .filter(|it| it.decorators().all(|it| it != "staticmethod"))
                .and_then(|it| it.parameters().next()?.name());
            let own = optional(first, |it| format!("`{it}.{name}` or "));
            ("A method", format!("Write {own}`{}.{name}`.", class.name()?))
        }
    };
    let instead =
        at.result().map(|_| format!(" It found the global instead, which is {}.", at.shown()));
    found!(
        if instead.is_none() { Sure } else { Likely },
        "{place} cannot see the names of the class body around it, such as {at} ({}).{} {advice}",
        at.run.line(own),
        instead.unwrap_or_default()
    )
}

fn attribute_of_instance(at: At, attribute: Syntax) -> Option<Finding> {
    let method = attribute.around().last()?.parent()?;
    require(
        at.error().is_some()
            && attribute.child(Role::Object)?.kind == method.parameters().next()?.kind,
    )?;
    found!(
        Sure,
        "{at} is an attribute of the instance (assigned on {}), not a variable, so a bare name \
         does not find it. Write {}.",
        at.run.line(attribute),
        code(attribute.text())
    )
}
