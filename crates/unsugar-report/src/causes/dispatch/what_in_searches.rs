//! `in` searches a dict's keys, a string's substrings, and a list's whole items.
//!
//! ```python
//! ages = {"Ida": 34}
//! print(34 in ages)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let ((container, item), found) =
        (it.of(Function::Contains).and(it.operands())?, it.step().answer()?);
    let (whole, sought) = (it.operand(0), it.value(item));
    let is_inside = |part: &Value| {
        part.parts().any(|it| it.is_same(item))
            || part
                .as_text()
                .zip(item.as_text())
                .is_some_and(|(a, b)| !b.is_empty() && a.contains(b))
    };
    match (container.as_text(), item.as_text()) {
        (Some(_), Some("")) => found!(
            Sure,
            "`in` on a string looks for a substring, and the empty string is a substring of every \
             string."
        ),
        (Some(text), Some(part))
            if found
                && text.len() > part.len()
                && !text.split(|it: char| !it.is_alphanumeric()).any(|word| word == part)
                && part.chars().all(char::is_alphanumeric) =>
        {
            found!(
                if part.len() > 1 { Likely } else { Possible },
                fix = it.origin(0),
                "{} is a string, so `in` looks for a substring, not for a whole word or item. \
                 {sought} is part of it.",
                it.with_value(0)
            )
        }
        _ if found => None,
        _ if container.entries().any(|entry| entry.1.is_same(item)) => found!(
            Sure,
            "`in` on a dict searches its keys only. {sought} is one of the values of {whole}, and \
             not a key. `.values()` searches those."
        ),
        _ if item.all_items().is_some_and(|parts| {
            !parts.is_empty()
                && parts.iter().all(|part| container.elements().any(|it| it.is_same(part)))
        }) =>
        {
            found!(
                Sure,
                "`in` looks for one element that equals the whole of {sought}. It is no test for \
                 a sublist or a subset, though {whole} has each of those items."
            )
        }
        _ => {
            let holder = container.elements().find(|it| is_inside(it))?;
            found!(
                Likely,
                "`in` compares {sought} with each whole element of {whole}, and does not look \
                 inside them. It is only part of the element {}.",
                it.value(holder)
            )
        }
    }
}
