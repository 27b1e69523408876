//! An object lacks an attribute: it is of another type than was meant, or the name is slightly off.
//!
//! ```python
//! tags = "a,b"
//! tags.append("c")
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (object, name) = it
        .operands()
        .filter(|_| it.of(Function::GetAttr).is_some() && it.raised("AttributeError"))?;
    let (name, class) = (name.as_text()?, object.as_class().or(object.class()));
    require(class.is_none_or(|it| !it.has(name)) && object.as_module().is_none())?;
    let members = class.into_iter().flat_map(Class::mro).flat_map(|it| it.members.keys());
    let own = object.fields().into_iter().flatten().map(|it| &it.0);
    let columns = if let Shape::Array(array) = object.shape() { &array.columns[..] } else { &[] };
    if let Some(other) = nearest(name, members.chain(own).chain(columns).map(|it| &**it)) {
        return found!(
            Likely,
            "{} has no attribute `{name}`, but it has `{}`, which is spelt nearly the same.",
            it.operand(0),
            literal(other)
        );
    }
    if object.entries().any(|entry| entry.0.as_text() == Some(name)) {
        return found!(
            Sure,
            "{} is a dict, and '{name}' is one of its keys, not an attribute. Write \
             `[\"{name}\"]`.",
            it.operand(0)
        );
    }
    it.event?;
    let kind = if object.is_none() {
        "None".to_owned()
    } else {
        format!("{}, {}", a(object.type_name()), it.value(object))
    };
    found!(
        Background,
        fix = it.origin(0),
        "{} is {kind}{}, which has no attribute `{name}`.",
        it.operand(0),
        it.from(0)
    )
}
