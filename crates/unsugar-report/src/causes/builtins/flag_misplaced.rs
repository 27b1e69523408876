//! A flag of `re` is an int, so it is accepted in the place of a count or a position.
//!
//! ```python
//! import re
//! print(re.compile("tea").findall("tea, Tea", re.IGNORECASE))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_compiled =
        |it: &(At, &str)| it.0.value().class().is_some_and(|it| it.extends_from("re", "Pattern"));
    let method = at.method().filter(is_compiled).map(|it| it.1);
    let (index, parameter) = match (at.library("re"), method) {
        (_, Some("sub" | "subn")) => (2, "count"),
        (_, Some("split")) => (1, "maxsplit"),
        (_, Some("search" | "match" | "fullmatch" | "findall" | "finditer")) => (1, "pos"),
        (Some("sub" | "subn"), _) => (3, "count"),
        (Some("split"), _) => (2, "maxsplit"),
        _ => return None,
    };
    let flag = at.argument(index).filter(|it| it.value().type_name() == "RegexFlag")?;
    found!(
        Sure,
        "{} takes {flag} as its `{parameter}`, and not as a flag: a flag is an int, and that is \
         the parameter in its position. {}.",
        at.cited(),
        if method.is_some() { "Give it to `re.compile`" } else { "Pass it as `flags=`" }
    )
}
