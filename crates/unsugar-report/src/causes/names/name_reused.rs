//! A name holds one thing at a time. A later `def`, import or assignment replaces the earlier one.
//!
//! ```python
//! def area(radius): return 3.14 * radius ** 2
//! def area(width, height): return width * height
//! print(area(2))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.result()?;
    let binding =
        at.binding().or_else(|| method_binding(at)).filter(|it| it.moment() == Moment::Bound)?;
    replaced(at, binding).or_else(|| hides_global(at, binding))
}

fn replaced(at: At, binding: At) -> Option<Finding> {
    let is_other = |it: &At| it.node() != binding.node() && !it.value().is_same(binding.value());
    let earlier = binding.bindings_before().take(100).find(is_other)?;
    let is_header = defines(binding) || matches!(binding.statement().kind, Kind::With { .. });
    require(match defines(earlier) {
        true => defines(binding) || at.is_blamed() || at.is_prominent(),
        false => {
            is_header
                && at.is_blamed()
                && earlier.statement().kind == Kind::Assign
                && !earlier.value().is_none()
        }
    })?;
    // A setter or a wrapper is made from what it replaces, and an overload is only for type checkers.
    let is_overload = earlier.statement().decorators().any(|it| it == "overload");
    let mut header =
        binding.statement().descendants().skip(1).take_while(|it| it.kind != Kind::Block);
    let is_callable =
        binding.value().class().is_some_and(|it| it.has("__call__") || it.has("__get__"));
    let wraps = is_callable && header.any(|it| !it.is_target() && it.name() == binding.name());
    require(!is_overload && !wraps && earlier.section() == binding.section())?;
    let rule = match (binding.statement().kind(), earlier.statement().kind()) {
        (Kind::Function(_), Kind::Function(_)) => {
            "Python has no overloading: the last `def` of a name wins"
        }
        _ => "A name holds one thing at a time, so the later one shadows the earlier",
    };
    found!(
        Sure,
        fix = binding,
        "{} was defined on {} as {}, but {} redefined the same name and replaced that. {rule}.",
        code(binding.name()?),
        earlier.line(),
        earlier.shown(),
        binding.cited()
    )
}

fn hides_global(at: At, binding: At) -> Option<Finding> {
    require(
        at.is_read() && at.frame().is_function() && at.node().variable()?.owner == at.node().scope,
    )?;
    // It is that read which failed, and not a value that was handed on.
    let is_used = at.question().operands().any(|it| it == at);
    let outer = at.globals_named(at.name()?).next_back().filter(|it| defines(*it))?;
    require(is_used && at.is_blamed())?;
    found!(
        Sure,
        fix = binding,
        "{at} is a local variable of {} here ({}), which is {}. It shadows the global {} of the \
         same name ({}).",
        at.frame(),
        binding.line(),
        at.shown(),
        outer.shown(),
        outer.line()
    )
}

fn defines(binding: At) -> bool {
    matches!(binding.statement().kind, Kind::Function(_) | Kind::Class(_) | Kind::Import { .. })
        && !matches!(binding.role(), Role::Parameter(_))
}

/// For a read of a method or a property, the binding in the class's body.
fn method_binding(at: At) -> Option<At> {
    let name = at.name()?;
    let (owner, _) =
        at.object()?.value().class()?.lookup(name).filter(|it| it.1.definition().is_some())?;
    at.run.definition_of(owner)?.life()?.stores(name).next_back()
}
