//! A name holds one thing at a time. A later `def`, import or assignment replaces the earlier one.
//!
//! ```python
//! def area(radius): return 3.14 * radius ** 2
//! def area(width, height): return width * height
//! print(area(2))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding =
        at.binding().filter(|it| at.result().is_some() && it.moment() == Moment::Bound)?;
    let defines = |it: &At| {
        matches!(
            it.node().statement().kind,
            Kind::Function(_) | Kind::Class(_) | Kind::Import { .. }
        ) && !matches!(it.role(), Role::Parameter(_))
    };
    let is_other = |it: &At| {
        it.id < binding.id && it.node() != binding.node() && !it.value().is_same(binding.value())
    };
    let (name, statement) = (code(binding.name()?), binding.node().statement());
    let Some(earlier) = binding.bindings().rfind(is_other).filter(defines) else {
        let outer = at.globals_named(at.name()?).next_back().filter(|it| {
            at.is_read() && at.is_blamed() && !it.is_same_variable(at) && defines(it)
        })?;
        return found!(
            Sure,
            fix = binding,
            "{name} is a local variable of {} here ({}), which is {}. It shadows the global {} of \
             the same name ({}).",
            at.frame().title(),
            binding.line(),
            at.shown(),
            outer.shown(),
            outer.line()
        );
    };
    // A setter or a wrapper is made from what it replaces, and an overload is only for type checkers.
    let is_overload = earlier
        .node()
        .statement()
        .children_as(Role::Decorator)
        .any(|it| it.name() == Some("overload"));
    let header = statement.descendants().skip(1).take_while(|it| it.kind != Kind::Block);
    let wraps = header.into_iter().any(|it| !it.is_target() && it.name() == binding.name())
        && at.value().class().is_some_and(|it| it.has("__call__") || it.has("__get__"));
    require(
        !is_overload
            && !wraps
            && earlier.section() == binding.section()
            && (defines(&binding) || at.is_blamed() || at.is_prominent()),
    )?;
    let rule = match (&statement.kind, &earlier.node().statement().kind) {
        (Kind::Function(_), Kind::Function(_)) => {
            "Python has no overloading: the last `def` of a name wins"
        }
        _ => "A name holds one thing at a time, so the later one shadows the earlier",
    };
    found!(
        Sure,
        fix = binding,
        "{name} was defined on {} as {}, but {} ({}) redefined the same name and replaced that. \
         {rule}.",
        earlier.line(),
        earlier.shown(),
        code(statement.text().trim_end_matches(':')),
        binding.line()
    )
}
