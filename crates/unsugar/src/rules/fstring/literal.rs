//! Turns the text between an f-string's fields into a string literal.
//!
//! It works on the source text, since a decoded value loses lone surrogates.

use ruff_python_ast::{AnyStringFlags, StringFlags};

/// `text` as a literal with the quotes that it stood in, and its escapes as they were written.
pub(super) fn plain(text: &str, flags: AnyStringFlags, in_spec: bool) -> String {
    let (quotes, quote) = (flags.quote_str(), flags.quote_style().as_char());
    let ends_awkwardly = text.ends_with(['\\', quote]);
    let is_raw = flags.is_raw_string();
    let stays_raw = is_raw && !ends_awkwardly && !in_spec;
    let mut literal = format!("{}{quotes}", if stays_raw { "r" } else { "" });
    let mut chars = text.chars().peekable();
    while let Some(char) = chars.next() {
        match char {
            '{' | '}' if !in_spec => {
                chars.next_if_eq(&char);
                literal.push(char);
            }
            _ if stays_raw => literal.push(char),
            // A backslash does not escape a brace.
            '\\' if is_raw || matches!(chars.peek(), None | Some('{' | '}')) => {
                literal.push_str(r"\\")
            }
            '\\' => {
                let escaped = chars.next();
                literal.extend([char].into_iter().chain(escaped));
                if escaped == Some('N') && chars.peek() == Some(&'{') {
                    literal.extend(chars.by_ref().take_while(|char| *char != '}').chain(['}']));
                } else if escaped == Some('\r') {
                    literal.extend(chars.next_if_eq(&'\n'));
                }
            }
            '\r' | '\n' if !flags.is_triple_quoted() => {
                chars.next_if(|next| char == '\r' && *next == '\n');
                literal.push_str(r"\n");
            }
            _ if char == quote && (ends_awkwardly || !flags.is_triple_quoted()) => {
                literal.extend(['\\', quote])
            }
            _ => literal.push(char),
        }
    }
    literal + quotes
}

/// A literal whose value is the source `text`.
pub(crate) fn quote(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace("\r\n", r"\n").replace(['\r', '\n'], r"\n"))
}

/// A literal whose value is `value`.
pub(crate) fn of_value(value: &str) -> String {
    let escape = |char: char| match char {
        '\\' | '"' | '\n' | '\r' | '\t' => char.escape_default().to_string(),
        _ if char.is_control() => format!(r"\x{:02x}", u32::from(char)),
        _ => char.to_string(),
    };
    format!("\"{}\"", String::from_iter(value.chars().map(escape)))
}
