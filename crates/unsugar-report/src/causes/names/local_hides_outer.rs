//! Without `global` or `nonlocal`, an assignment in a function makes a new local variable.
//!
//! ```python
//! user = None
//! def sign_in(name):
//!     user = name
//! sign_in("farah")
//! print(user)
//! ```

use crate::causes::objects::sharing::still;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (variable, binding) = (at.node().variable()?, at.binding().filter(|_| at.is_read())?);
    let owner = at.node().scope_node(variable.owner);
    let is_other = |it: &Syntax| {
        let assigns = matches!(
            it.statement().kind,
            Kind::Assign | Kind::Annotated | Kind::Function(_) | Kind::Import { .. }
        );
        let is_apart =
            it.variable().is_some_and(|own| own != variable && [0, it.scope].contains(&own.owner));
        assigns && is_apart && it.is_target() && owner.holds(*it)
    };
    let others = at.run.named(&variable.name).filter(is_other).take(50);
    let others = others.filter_map(|it| at.run.last_between(it, binding.id, at));
    let other = others
        .filter(|it| it.node().scope().kind != ScopeKind::Class && !it.value().is_same(at.value()))
        .min_by_key(|it| it.user().is_some())?;
    require(!matches!(other.bindings().next()?.role(), Role::Parameter(_)))?;
    let (function, name, still) = (other.frame(), at.node().text(), still(at));
    let own = other.node().variable()?.owner;
    if matches!(other.node().scope_node(own).kind, Kind::Comprehension(..)) {
        return found!(
            Background,
            fix = other,
            "The comprehension on {} has its own scope, so its {at} is a local variable there. The \
             outer one {still}.",
            other.line()
        );
    }
    if own == 0 {
        return found!(
            Sure,
            fix = other,
            "{} assigned to a variable of the module, as `global` says. The {at} of the enclosing \
             function is another one, and {still}. `nonlocal` reaches that.",
            other.cited()
        );
    }
    let (keyword, whose) = match variable.owner {
        0 => ("global", "The module's variable of that name".to_owned()),
        _ => ("nonlocal", format!("That of the enclosing function, `{}`,", owner.name()?)),
    };
    let is_result = function.returned().filter(|it| !it.is_discarded()).is_some_and(|result| {
        result.trail().any(|it| it.is_same_variable(other))
            || result.statement().descendants().any(|it| it.kind == *other.kind())
    });
    let certainty = match other.user() {
        None => Sure,
        Some(_) if is_result => return None,
        Some(_) => Likely,
    };
    found!(
        certainty,
        fix = other,
        "{} made a new local variable in {function}, since that has no `{keyword} {name}`. {whose} \
         is another one, and {still}.",
        other.cited()
    )
}
