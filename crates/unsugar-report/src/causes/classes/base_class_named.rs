//! A class that is written by name is that class, even when the code runs for a subclass.
//!
//! ```python
//! class Shape:
//!     sides = 0
//!     def describe(self): return f"{Shape.sides} sides"
//! class Square(Shape):
//!     sides = 4
//! print(Square().describe())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[ran_twice, in_method, in_class_body])
}

/// In a diamond, each parent calls the common base by name.
fn ran_twice(at: At) -> Option<Finding> {
    let (method, name) = (at.frame(), at.frame().name());
    require(at.is_effect() && method.caller()?.name() == name)?;
    let outermost = method.outwards().take(10).take_while(|it| it.name() == name).last()?;
    let earlier = method.instance()?.life()?.methods_before(method.first());
    let first = earlier.take_while(|it| *it != outermost).find(|it| it.node() == method.node())?;
    require(outermost.is_method_of(method.instance()?))?;
    require(first.caller()?.node() != method.caller()?.node())?;
    let calls = [first.made_by()?, method.made_by()?];
    let named = calls.into_iter().find(|it| it.method().is_some_and(|it| it.0.is_class()))?;
    found!(
        Sure,
        fix = named,
        "{method} ran twice for one instance, by {} and by {}: a base that is called by name does \
         not follow the MRO. With `super()` throughout, each class of a diamond runs once.",
        calls[0].cited(),
        calls[1].cited()
    )
}

fn in_method(at: At) -> Option<Finding> {
    let method = at.frame();
    let named = at.object().or(at.callee()).filter(|it| it.is_class() && at.result().is_some())?;
    require(named.name() == method.class()?.name())?;
    let (base, actual) = (named.class()?, method.instance()?.class()?);
    require(actual.extends(base) && actual.number != base.number)?;
    let (certainty, effect) = match at.name() {
        None => (
            if at.is_blamed() { Sure } else { Possible },
            "makes an instance of the base class".to_owned(),
        ),
        Some(name) => {
            let (owner, _) = actual.lookup(name).filter(|it| !base.extends(it.0))?;
            (Likely, format!("passes over the override `{}.{name}`", owner.name))
        }
    };
    found!(
        certainty,
        "{method} runs for the subclass `{}` here, but {} has the name {named} hard-coded, and so \
         {effect}. `cls` or `type(self)` follows the subclass.",
        actual.name,
        at.cited()
    )
}

/// An inherited attribute was worked out from another, which the subclass overrides.
fn in_class_body(at: At) -> Option<Finding> {
    let class = at.attribute()?.0.class()?;
    let binding = at.binding().filter(|it| it.frame().kind() == ScopeKind::Class)?;
    let (statement, body) = (binding.node().statement(), binding.frame());
    let base = at.run.owner_of(statement, class)?;
    let parts = body.before(binding).take_while(|it| statement.holds(it.node())).take(50);
    let mut reads =
        parts.filter(|it| it.is_read() && it.binding().is_some_and(|it| it.frame() == body));
    let (read, owner) = reads
        .find_map(|it| Some((it, class.first_of(&[it.name()?]).filter(|it| !base.extends(it))?)))?;
    found!(
        Likely,
        fix = binding,
        "{} was evaluated once, when the body of {body} ran, with that class's {}. `{}` inherits \
         the finished value, which is not worked out again with its own {read}.",
        binding.cited(),
        read.with_value(),
        owner.name
    )
}
