//! `strip` takes a set of characters, `split` keeps empty pieces, and `join` takes any iterable.
//!
//! ```python
//! print("text.txt".rstrip(".txt"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (receiver, method) = at.builtin_method().filter(|it| it.0.value().is_a("str"))?;
    let (text, argument, what) =
        (receiver.value().as_text()?, at.argument(0), format!("{} ({})", at.code(), at.line()));
    let given = argument.and_then(|it| it.value().as_text());
    let result = at.result().and_then(Value::as_text);
    match method {
        "strip" | "lstrip" | "rstrip"
            if given?.chars().count() > 1
                && given?.contains(char::is_alphanumeric)
                && ![Some(text), text.strip_prefix(given?), text.strip_suffix(given?)]
                    .contains(&Some(result?)) =>
        {
            found!(
                Sure,
                "{what} treats its argument as a set of characters, not as a prefix or suffix, \
                 and strips any of them for as long as it finds one. So {} became {}. \
                 `removeprefix` and `removesuffix` take a substring.",
                receiver.shown(),
                at.shown()
            )
        }
        "split" if given.is_some() && text.is_empty() => found!(
            Sure,
            "{what} split an empty string at a separator, which gives a list of one empty string, \
             `['']`, and not an empty list."
        ),
        "split"
            if given.is_some() && at.result()?.items().iter().any(|it| it.length() == Some(0)) =>
        {
            found!(
                Likely,
                "{what} splits at every single separator, so two in a row, or one at an end, give \
                 an empty string: {}. Only `split()` without an argument merges runs of \
                 whitespace.",
                at.shown()
            )
        }
        "join"
            if argument?.value().is_a("str")
                && argument?.value().length() > Some(1)
                && !text.is_empty() =>
        {
            found!(
                Sure,
                "{what} was given one string, {}, and iterating a string gives its characters, so \
                 it joined those. The separator goes before the dot, and a list in the \
                 parentheses.",
                argument?.shown()
            )
        }
        "join" if at.raised("TypeError") => {
            let item = argument?
                .value()
                .elements()
                .chain(at.callbacks().map(At::value))
                .find(|it| !it.is_a("str"))?;
            found!(
                Sure,
                "`join` takes only strings, and converts nothing: {} is {}. Use `map(str, …)`.",
                at.show(item),
                a(item.type_name())
            )
        }
        "find" | "rfind"
            if matches!(at.result()?, Value::Int(-1))
                && at.user().is_some_and(|it| {
                    it.truth().is_none() && !matches!(it.kind(), Kind::Compare(_))
                }) =>
        {
            found!(
                Likely,
                "{what} found nothing, and so returned -1, without raising. As an index, -1 means \
                 the last character."
            )
        }
        "title" if text.contains('\'') => found!(
            Likely,
            "`title` starts a new word after any character that is not a letter, an apostrophe \
             too, so {} became {}.",
            receiver.shown(),
            at.shown()
        ),
        "capitalize" if text.chars().skip(1).any(char::is_uppercase) => found!(
            Likely,
            "`capitalize` also makes the rest of the string lowercase, so {} became {}.",
            receiver.shown(),
            at.shown()
        ),
        "isdigit" | "isnumeric" | "isdecimal"
            if !at.result()?.as_bool()? && text.trim().parse::<f64>().is_ok() =>
        {
            found!(
                Sure,
                "`{method}` is true only if every character is a digit. A minus sign, a decimal \
                 point or a space is not, so it is false for {}.",
                receiver.shown()
            )
        }
        "replace"
            if text.matches(given?).count() > 1
                && at.arguments().count() == 2
                && given?.contains(char::is_alphanumeric) =>
        {
            found!(
                Possible,
                "{what} replaces every occurrence, inside other words too: {} became {}.",
                receiver.shown(),
                at.shown()
            )
        }
        _ => None,
    }
}
