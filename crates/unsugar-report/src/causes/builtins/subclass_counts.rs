//! `isinstance` accepts subclasses, and `bool` is one of `int`. `type(x) ==` does not.
//!
//! ```python
//! print(isinstance(True, int))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    if at.builtin() == Some("isinstance") {
        let (object, classes) = (at.argument(0)?, at.argument(1)?.value());
        let mut wanted = classes.items().iter().chain([classes]).filter_map(Value::as_class);
        let (own, answer) = (object.value().class(), at.result()?.as_bool()?);
        return match wanted.clone().find(|it| it.name == object.value().type_name()) {
            Some(twin) if !answer => {
                let [old, new] = [own?, twin].map(|it| at.run.definition_of(it));
                found!(
                    Sure,
                    fix = new,
                    "There are two different classes named `{}`: a `class` statement makes a new \
                     one each time it runs. {} is an instance of the one from `{}`{}, and it is \
                     tested against the one from `{}`{}.",
                    twin.name,
                    object.code(),
                    own?.module,
                    old.map(|it| format!(" ({})", it.line())).unwrap_or_default(),
                    twin.module,
                    new.map(|it| format!(" ({})", it.line())).unwrap_or_default()
                )
            }
            None if answer
                && object.value().as_bool().is_some()
                && wanted.any(|it| it.name == "int") =>
            {
                found!(
                    Sure,
                    "`bool` is a subclass of `int`, so {} is an instance of `int` too. Test for \
                     `bool` first.",
                    object.with_value()
                )
            }
            None if answer && own?.name == "datetime" && wanted.any(|it| it.name == "date") => {
                found!(
                    Likely,
                    "`datetime` is a subclass of `date`, so {} is an instance of `date` too.",
                    object.code()
                )
            }
            None if !answer
                && wanted
                    .any(|class| object.value().as_class().is_some_and(|it| it.extends(class))) =>
            {
                found!(
                    Sure,
                    fix = object.binding(),
                    "{} is the class itself, not an instance of it. Call it to make one, or use \
                     `issubclass`.",
                    object.with_value()
                )
            }
            _ => None,
        };
    }
    let (left, right) =
        at.pair().filter(|_| matches!(at.kind(), Kind::Compare(_)) && at.result().is_some())?;
    let (own, wanted) =
        (left.value().as_class().filter(|_| left.builtin() == Some("type"))?, right.value());
    let base = wanted
        .items()
        .iter()
        .chain([wanted])
        .filter_map(Value::as_class)
        .find(|it| own.extends(it) && own.number != it.number);
    match base {
        Some(base) => found!(
            Sure,
            "`type` gives the exact class, `{}`, which is a subclass of `{}` and not the same \
             class. `isinstance` accepts subclasses.",
            own.name,
            base.name
        ),
        None => found!(
            Sure,
            "`type` gives a class, which never equals the string {}. Use `isinstance`.",
            right.shown()
        )
        .filter(|_| wanted.is_a("str")),
    }
}
