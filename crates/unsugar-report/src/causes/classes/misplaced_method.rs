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
    misspelt(at).or_else(|| nested(at))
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
