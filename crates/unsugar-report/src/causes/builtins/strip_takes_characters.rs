//! `strip` takes a set of characters, not a prefix or a suffix.
//!
//! ```python
//! print("text.txt".rstrip(".txt"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (receiver, _) =
        at.builtin_method().filter(|it| matches!(it.1, "strip" | "lstrip" | "rstrip"))?;
    let (text, given) = (receiver.value().as_text()?, at.argument(0)?.value().as_text()?);
    let meant = [text.strip_prefix(given), text.strip_suffix(given)];
    require(given.chars().count() > 1 && given.contains(char::is_alphanumeric))?;
    let result = at.result()?.as_text().filter(|it| *it != text && !meant.contains(&Some(it)))?;
    found!(
        if meant == [None, None] { Possible } else { Sure },
        "{} treats its argument as a set of characters, not as a prefix or suffix, and strips any \
         of them for as long as it finds one. So {} became {}. `removeprefix` and `removesuffix` \
         take a substring.",
        at.cited(),
        receiver.shown(),
        literal(&crate::show::quoted(result))
    )
}
