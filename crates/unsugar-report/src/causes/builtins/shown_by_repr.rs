//! A container shows its items by `__repr__`, never by `__str__`.
//!
//! ```python
//! class Card:
//!     def __str__(self): return "queen"
//! print([Card()])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_shown = match at.builtin() {
        Some("str") => at.operands().len() == 2,
        name => matches!(name, Some("print" | "repr")) || *at.kind() == Kind::FormattedString,
    };
    require(is_shown && at.result().is_some())?;
    let mut operands = at.operands().filter(|it| matches!(it.role(), Role::Argument | Role::Value));
    operands.find_map(|it| {
        let by_repr = at.builtin() == Some("repr")
            || it.node().parent().is_some_and(|it| it.text().contains("!r"));
        str_passed_over(it, by_repr)
            .or_else(|| escaped(it))
            .or_else(|| no_str(it).filter(|_| !by_repr))
    })
}

fn str_passed_over(shown: At, by_repr: bool) -> Option<Finding> {
    let (run, value) = (shown.run, shown.value());
    let has_only_str =
        |it: &&Class| run.method(it, "__str__").is_some() && run.method(it, "__repr__").is_none();
    let (whole, what) = match value.container() {
        Some(_) if value.class()?.is_builtin => (shown.a_type(), "its items"),
        _ => (by_repr.then(|| "`repr`".to_owned())?, "it"),
    };
    let inside = value.items().iter().flat_map(|it| it.items().iter().chain([it]));
    let class = inside.chain([value]).filter_map(Value::class).find(has_only_str)?;
    found!(
        Sure,
        "{whole} shows {what} with `__repr__`, not with `__str__`. `{}` has only a `__str__` of \
         its own, which is used when the object itself is printed.",
        class.name
    )
}

fn escaped(shown: At) -> Option<Finding> {
    let class = shown.value().class()?;
    require(["__str__", "__repr__"].iter().all(|it| shown.run.method(class, it).is_none()))?;
    shown.value().items().iter().filter_map(Value::as_text).find(|it| it.contains(['\\', '\n']))?;
    found!(
        Possible,
        "A string inside a container is shown by its `repr`, which escapes it: a backslash is \
         doubled, and a newline shows as `\\n`. The string itself is unchanged."
    )
}

/// Its class leaves the wording to a built-in one.
fn no_str(shown: At) -> Option<Finding> {
    let (value, class) = (shown.value(), shown.value().class()?);
    let arguments = value.as_exception().map_or(0, |it| it.arguments.len());
    match &*class.first_of(&["__str__"])?.name {
        "bytes" => found!(
            Likely,
            fix = shown.origin(),
            "{shown} is bytes, and `str` of bytes is their repr, with the `b` and the quotes. \
             `decode()` gives the text."
        ),
        "KeyError" if arguments == 1 => found!(
            Likely,
            "The message of a KeyError is the repr of its argument, the key, so a string shows in \
             quotes."
        ),
        "BaseException" if arguments > 1 => found!(
            Likely,
            fix = shown.run.method(class, "__init__").map(|it| shown.run.place(it)),
            "An exception with no `__str__` of its own shows its `args`, here a tuple of \
             {arguments}. Those are the call's arguments, unless `super().__init__` is given a \
             message."
        ),
        "object"
            if class.method("__format__").is_none()
                && class.first_of(&["__repr__"])?.name == "object" =>
        {
            found!(
                Likely,
                fix = shown.run.definition_of(class)?,
                "`{}` defines no `__str__` or `__repr__`, so it is shown by the default one, as its \
             class and its address.",
                class.name
            )
        }
        _ => None,
    }
}
