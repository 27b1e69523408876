//! A method overrides another only by its exact name, and is a method only directly in the class.
//!
//! ```python
//! class Page:
//!     def render(self): return "page"
//! class Memo(Page):
//!     def rendre(self): return "memo"
//! print(Memo().render())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[misspelt, nested, outside, in_def])
}

fn misspelt(at: At) -> Option<Finding> {
    let (object, name) = at.method().filter(|_| at.called().is_some())?;
    let class = object.class()?;
    let (owner, _) = class.lookup(name)?;
    let below = class.mro().take_while(|it| it.number != owner.number);
    let is_unused = |name: &&str| !owner.has(name) && at.run.named(name).all(Syntax::is_target);
    let slip =
        nearest(name, below.flat_map(|it| it.members.keys()).map(|it| &**it)).filter(is_unused)?;
    let (method, inherited) = (at.run.method(class, slip)?, at.called()?.node());
    // `set_name` is no slip for `get_name`.
    require(method.parameters().count() == inherited.parameters().count())?;
    require(at.run.frames().all(|it| it.node() != method))?;
    found!(
        Sure,
        fix = at.run.place(method),
        "`{slip}` ({}) looks like a misspelling of `{name}`. Under another name it overrides \
         nothing, and is never called, so the inherited `{}.{name}` ran.",
        at.run.line(method),
        owner.name
    )
}

fn nested(at: At) -> Option<Finding> {
    let (object, name) = at.missing_attribute()?;
    let is_function = |it: &Syntax| matches!(it.kind, Kind::Function(_));
    let mut functions =
        at.run.named(name).filter(|it| it.role == Role::Target).filter_map(Syntax::parent);
    let (inner, outer) = functions.find_map(|inner| {
        let outer = inner.outwards().skip(1).find(is_function).filter(|_| is_function(&inner))?;
        at.run.owner_of(outer, object.class()?).map(|_| (inner, outer))
    })?;
    found!(
        Sure,
        fix = at.run.place(inner),
        "{} is indented inside `{}`, so it is a local function of that method, and not a method \
         of the class.",
        at.run.cited(inner),
        outer.name()?
    )
}

fn outside(at: At) -> Option<Finding> {
    let (object, name) = at.missing_attribute()?;
    let class = at.run.definition_of(object.class()?)?.node();
    let is_function = |it: &Syntax| matches!(it.kind, Kind::Function(_));
    let takes_self = |it: &Syntax| it.parameters().next().and_then(Syntax::name) == Some("self");
    let mut functions = class.following().take_while(is_function);
    let function = functions.find(|it| it.name() == Some(name)).filter(takes_self)?;
    found!(
        Sure,
        fix = at.run.place(function),
        "{} is not indented under `class {}`, so it is a plain function, and not a method of the \
         class.",
        at.run.cited(function),
        class.name()?
    )
}

/// `def` was written for `class`.
fn in_def(at: At) -> Option<Finding> {
    let function = at.called().filter(|_| at.result().is_some_and(Value::is_none))?.node();
    let is_function = |it: &Syntax| matches!(it.kind, Kind::Function(_));
    let mut body = function.child(Role::Body)?.children();
    require(body.clone().all(|it| is_function(&it) || it.kind == Kind::Expression))?;
    let init = body.find(|it| is_function(it) && it.name() == Some("__init__"))?;
    found!(
        Sure,
        fix = at.run.place(function),
        "{} begins with `def` and not `class`, so it is a function, and `__init__` ({}) is only a \
         local of that. {at} made no instance, and gave None.",
        at.run.cited(function),
        at.run.line(init)
    )
}
