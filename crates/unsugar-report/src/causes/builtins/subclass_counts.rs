//! `isinstance` accepts subclasses, and `bool` is one of `int`. `type(x) ==` does not.
//!
//! ```python
//! print(isinstance(True, int))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    by_isinstance(at).or_else(|| by_type(at))
}

fn classes(value: &Value) -> impl Iterator<Item = &Class> + Clone {
    value.items().iter().chain([value]).filter_map(Value::as_class)
}

fn by_isinstance(at: At) -> Option<Finding> {
    require(at.builtin() == Some("isinstance") && at.result()?.as_bool()?)?;
    let (object, mut wanted) = (at.argument(0)?, classes(at.argument(1)?.value()));
    let own = object.value().type_name();
    let (base, certainty) = match own {
        "bool" => ("int", Sure),
        "datetime" => ("date", Likely),
        _ => return None,
    };
    require(wanted.clone().any(|it| it.name == base) && wanted.all(|it| it.name != own))?;
    found!(
        certainty,
        "`{own}` is a subclass of `{base}`, so {} is an instance of `{base}` too. Test for `{own}` \
         first.",
        object.with_value()
    )
}

fn by_type(at: At) -> Option<Finding> {
    let (left, right) = at.relation().and(at.result()).and(at.pair())?;
    let own = left.value().as_class().filter(|_| left.origin().builtin() == Some("type"))?;
    if right.value().is_a("str") {
        let text = right.shown();
        return found!(
            Sure,
            "`type` gives a class, which never equals the string {text}. Use `isinstance`."
        );
    }
    let mut wanted = classes(right.value());
    require(wanted.clone().all(|it| it.number != own.number))?;
    found!(
        Sure,
        "`type` gives the exact class, `{}`, which is a subclass of `{}` and not the same class. \
         `isinstance` accepts subclasses.",
        own.name,
        wanted.find(|it| own.extends(it))?.name
    )
}
