//! A container shows its items by `__repr__`, never by `__str__`.
//!
//! ```python
//! class Card:
//!     def __str__(self): return "queen"
//! print([Card()])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        at.result().is_some()
            && (matches!(at.builtin(), Some("print" | "str" | "repr"))
                || *at.kind() == Kind::FormattedString),
    )?;
    at.operands().filter(|it| *it.role() != Role::Callee).find_map(|operand| {
        let value = operand.value();
        let inside = value.items().iter().chain(value.items().iter().flat_map(Value::items));
        let is_custom = |it: &&Value| {
            it.class().is_some_and(|it| {
                it.lookup("__str__").is_some_and(|it| at.run.definition_of(it.0).is_some())
                    && it.lookup("__repr__").is_none_or(|(_, it)| {
                        it.definition().is_none_or(|it| at.run.written(it).is_none())
                    })
            })
        };
        if let Some(item) =
            inside.chain(Some(value).filter(|_| at.builtin() == Some("repr"))).find(is_custom)
        {
            return found!(
                Sure,
                "{} shows {} with `__repr__`, not with `__str__`. `{}` defines only `__str__`, \
                 which is used when the object itself is printed.",
                if item.is_same(value) { "`repr`".to_owned() } else { operand.a_type() },
                if item.is_same(value) { "it" } else { "its items" },
                item.type_name()
            );
        }
        let text = value
            .items()
            .iter()
            .filter_map(Value::as_text)
            .chain(value.as_text().filter(|_| at.builtin() == Some("repr")))
            .find(|it| it.contains(['\\', '\n']));
        match (value.class(), text) {
            (_, Some(_)) => found!(
                Likely,
                "A string inside a container is shown by its `repr`, which \
escapes it: a backslash is doubled, and a newline shows as \
`\\n`. The string itself is unchanged."
            ),
            (Some(class), _) if class.name == "bytes" && at.builtin() != Some("repr") => found!(
                Sure,
                fix = operand.origin(),
                "{} is bytes, and `str` of bytes is their repr, with the `b` and the quotes. \
                 `decode()` gives the text.",
                operand.code()
            ),
            (Some(class), _) if class.name == "KeyError" => found!(
                Likely,
                "The message of a KeyError is the repr of its argument, the key, so it shows in \
                 quotes."
            ),
            (Some(class), _)
                if is_mutable(value)
                    && class.first_of(&["__str__"])?.name == "object"
                    && class.first_of(&["__repr__"])?.name == "object"
                    && !class.has("__next__") =>
            {
                found!(
                    Likely,
                    fix = at.run.definition_of(class),
                    "`{}` defines no `__str__` or `__repr__`, so it is shown by the default one, \
                     as its class and its address.",
                    class.name
                )
            }
            _ => None,
        }
    })
}
