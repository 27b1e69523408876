//! In a string without the `r` prefix, a backslash begins an escape sequence.
//!
//! ```python
//! print("C:\new\table.txt")
//! ```

use crate::causes::prelude::*;

const ESCAPES: [(char, &str, &str); 7] = [
    ('\t', "\\t", "a tab"),
    ('\n', "\\n", "a newline"),
    ('\u{8}', "\\b", "a backspace"),
    ('\r', "\\r", "a carriage return"),
    ('\u{c}', "\\f", "a form feed"),
    ('\u{7}', "\\a", "a bell"),
    ('\u{1}', "\\1", "the character 1"),
];

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (source, text) = (at.node().text(), super::written_text(at)?);
    let is_pattern = at.user().is_some_and(|it| it.library("re").is_some());
    let is_slip = |&(character, escape, _): &(char, &str, &str)| {
        let Some((start, rest)) = source.split_once(escape) else { return false };
        // After a file's name or a label, or at the end of each line, a break is meant.
        let is_layout = start.trim_start_matches(['"', '\'', '.']).contains('.')
            || text.ends_with('\n')
            || start.len() > 3 && start.ends_with(':');
        let has_suffix = !text.contains(' ')
            && rest.split('.').nth(1).is_some_and(|it| it.starts_with(char::is_alphabetic));
        let has_drive = text.chars().nth(1) == Some(':') && source.contains(":\\");
        let is_path = ((has_drive || has_suffix) && !is_layout || text.contains('\\'))
            && rest.starts_with(char::is_alphabetic);
        text.contains(character)
            && (is_path
                || is_pattern && !character.is_whitespace()
                || character == '\u{8}' && text.len() > 2)
    };
    let (_, escape, meaning) = ESCAPES.into_iter().find(is_slip)?;
    found!(
        Sure,
        "In {}, `{escape}` is an escape sequence for one character, {meaning}. A raw string, with \
         an `r` prefix, keeps its backslashes.",
        at.cited()
    )
}
