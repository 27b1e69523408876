//! Numbers, lists and code as they stand in a sentence.

/// In a sentence, backticks enclose code. One that is the program's own is written as this.
const OWN_BACKTICK: char = '\u{1}';

/// The program's text, such that none of it acts as a sentence's markup.
pub(crate) fn literal(text: &str) -> String {
    text.replace(OWN_BACKTICK, "\\x01").replace('`', OWN_BACKTICK.encode_utf8(&mut [0; 4]))
}

/// A sentence as plain text.
pub(crate) fn plain(sentence: &str) -> String {
    sentence.replace(OWN_BACKTICK, "`")
}

pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 item`, `1,000 items`
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// `1,234,567`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `an int`, `a list`
pub(crate) fn a(noun: &str) -> String {
    let sounds_like_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O'])
        || ["Un", "un", "nd"].iter().any(|start| noun.starts_with(start))
        || matches!(noun, "F" | "H" | "L" | "M" | "N" | "R" | "S" | "X");
    let object = if noun == "bytes" { " object" } else { "" };
    format!("{} {}{object}", if sounds_like_vowel { "an" } else { "a" }, literal(noun))
}

/// Only a word is, and not a value or a file's name such as `b'ok'`, `nan` or `main.py`.
pub(crate) fn capitalised(text: &str) -> String {
    let first = text.split([' ', ',']).next().unwrap_or_default();
    if !first.chars().all(char::is_alphabetic) || matches!(first, "nan" | "inf") {
        return text.to_owned();
    }
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Source as a sentence quotes it: on one line, and cut short if it is long.
pub(crate) fn code(source: &str) -> String {
    format!("`{}`", literal(&shortened(&crate::syntax::briefly(source, |name| name), 60)))
}
