//! An instance's `__dict__` holds only what was assigned to it. It sees its class's attributes
//! too, but not its metaclass's.
//!
//! ```python
//! class Config:
//!     debug = False
//! print(vars(Config()))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    left_out_of_dict(at).or_else(|| on_metaclass(at))
}

fn left_out_of_dict(at: At) -> Option<Finding> {
    let object = match (at.attribute(), at.builtin()) {
        (Some((object, "__dict__")), _) => object,
        (_, Some("vars")) => at.argument(0)?,
        _ => return None,
    };
    let own = at.value().all_items().filter(|_| !object.is_class())?;
    let is_left_out = |(name, member): &(&_, &Member)| {
        let name: &str = unsugar_record::SmolStr::as_str(name);
        matches!(member, Member::Value | Member::None | Member::Property(..))
            && !name.starts_with('_')
            && own.iter().step_by(2).all(|it| it.as_text() != Some(name))
    };
    let classes = object.class()?.mro().filter(|it| at.run.definition_of(it).is_some());
    let (name, _) = classes.flat_map(|it| &it.members).filter(is_left_out).min_by_key(|it| it.0)?;
    let (owner, member) = object.class()?.lookup(name)?;
    let kind = if matches!(member, Member::Property(..)) { "property" } else { "class attribute" };
    let stores = at.run.definition_of(owner)?.life()?.stores(name);
    found!(
        Possible,
        fix = stores.into_iter().next(),
        "{} holds only the instance's own attributes. `{name}` is a {kind}, which is stored on \
         the class `{}`, and so is not in that `__dict__`.",
        at.cited(),
        owner.name
    )
}

fn on_metaclass(at: At) -> Option<Finding> {
    let (object, name) = at.missing_attribute()?;
    let class = object.value().class().filter(|it| !it.has(name))?;
    let statement = at.run.definition_of(class)?;
    let (metaclass, _) = statement.value().class()?.lookup(name)?;
    found!(
        Sure,
        "`{name}` belongs to `{}`, the metaclass of `{}`. The class sees it, but an instance does \
         not, as a metaclass is not in the MRO.",
        metaclass.name,
        class.name
    )
}
