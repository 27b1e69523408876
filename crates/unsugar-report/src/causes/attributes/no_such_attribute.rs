//! An object lacks an attribute: it is of another type than was meant, or the name is slightly off.
//!
//! ```python
//! tags = "a,b"
//! tags.append("c")
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    require(it.of(Function::GetAttr).is_some() && it.raised("AttributeError"))?;
    let (object, name) = it.operands()?;
    let (name, written) = (name.as_text()?, it.operand(0));
    let class = object.as_class().or(object.class());
    require(class.is_none_or(|it| !it.has(name)) && object.as_module().is_none())?;
    if object.entries().any(|entry| entry.0.as_text() == Some(name)) {
        return found!(
            Sure,
            "{written} is a dict, and '{name}' is one of its keys, not an attribute. Write \
             `[\"{name}\"]`."
        );
    }
    if let Some(other) = nearly(object, name) {
        return found!(
            Likely,
            "{written} has no attribute `{name}`, but it has `{other}`, which is spelt nearly the \
             same."
        );
    }
    let kind = match object {
        Value::None => "None".to_owned(),
        _ => format!("{}, {}", a(object.type_name()), it.value(object)),
    };
    let of_items = optional(object.elements().next().filter(|it| it.has(name)), |_| {
        " Its items have it, so loop over them.".to_owned()
    });
    it.event?;
    found!(
        Background,
        fix = it.origin(0),
        "{written} is {kind}{}, which has no attribute `{name}`.{of_items}",
        it.from(0)
    )
}

/// `hasattr`, and `getattr` with a default, raise nothing for a slip.
pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute_by_name().filter(|_| at.callbacks().len() == 0)?;
    let value = object.value();
    require(value.fields().is_some() && value.field(name).is_none() && !value.has(name))?;
    let other = nearly(value, name).filter(|it| !it.starts_with('_') && !name.starts_with('_'))?;
    found!(
        Likely,
        "{object} has no attribute `{name}`, so {} gave {}. It looks like a misspelling of \
         `{other}`.",
        at.cited(),
        at.shown()
    )
}

fn nearly(object: &Value, name: &str) -> Option<String> {
    let classes = object.as_class().or(object.class()).into_iter().flat_map(Class::mro);
    let own = object.fields().into_iter().flatten().map(|it| &it.0);
    let columns = if let Shape::Array(array) = object.shape() { &array.columns[..] } else { &[] };
    let known = classes.flat_map(|it| it.members.keys()).chain(own).chain(columns);
    nearest(name, known.map(|it| &**it).filter(|it| !it.ends_with("__"))).map(literal)
}
