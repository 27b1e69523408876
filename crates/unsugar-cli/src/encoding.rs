//! From a source file's bytes to text and back, by its coding line (PEP 263).

use crate::Host;
use std::borrow::Cow;
use std::ops::Range;

pub const BOM: &str = "\u{feff}";

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("not UTF-8, and no coding line names another encoding")]
    NotUtf8 {
        /// Where the first bad byte is, after any byte order mark.
        offset: usize,
    },
    #[error("the byte order mark says UTF-8, but the coding line says {0}")]
    Contradictory(String),
    #[error("{0}")]
    Codec(String),
}

impl DecodeError {
    /// The line of the first bad byte, or else 1.
    pub fn line(&self, bytes: &[u8]) -> usize {
        let Self::NotUtf8 { offset } = *self else {
            return 1;
        };
        let bytes = bytes.strip_prefix(BOM.as_bytes()).unwrap_or(bytes);
        1 + bytes[..offset].iter().filter(|byte| **byte == b'\n').count()
    }
}

/// The file's text, without a byte order mark.
pub fn decode<'a>(bytes: &'a [u8], host: &dyn Host) -> Result<Cow<'a, str>, DecodeError> {
    let marked = bytes.strip_prefix(BOM.as_bytes());
    let bytes = marked.unwrap_or(bytes);
    let Some(name) = other_encoding(bytes) else {
        return (str::from_utf8(bytes).map(Cow::Borrowed))
            .map_err(|error| DecodeError::NotUtf8 { offset: error.valid_up_to() });
    };
    let name = String::from_utf8_lossy(&bytes[name]);
    if marked.is_some() {
        return Err(DecodeError::Contradictory(name.into_owned()));
    }
    let is_latin_1 =
        ["latin-1", "iso-8859-1", "iso-latin-1"].iter().any(|base| is_spelling_of(&name, base));
    let codec = if is_latin_1 { "latin-1" } else { &name };
    (host.decode(bytes, codec).map(Cow::Owned)).map_err(DecodeError::Codec)
}

/// As [`decode`], for source that CPython has compiled. Before 3.14 it lets any byte stand in a
/// comment.
pub fn decode_compiled<'a>(bytes: &'a [u8], host: &dyn Host) -> Result<Cow<'a, str>, DecodeError> {
    match decode(bytes, host) {
        Err(DecodeError::NotUtf8 { .. }) => Ok(lossy(bytes)),
        decoded => decoded,
    }
}

/// As UTF-8, whatever it is, and without a byte order mark.
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix(BOM.as_bytes()).unwrap_or(bytes))
}

/// Whether a byte order mark or a coding line says that it is UTF-8.
pub fn declares_utf8(bytes: &[u8]) -> bool {
    other_encoding(bytes).is_none()
        && (bytes.starts_with(BOM.as_bytes()) || declared_encoding(bytes).is_some())
}

/// Makes rewritten text fit to be saved as UTF-8, with a byte order mark if its source had one.
pub fn for_utf8(mut text: String, source: &[u8]) -> String {
    if let Some(name) = other_encoding(text.as_bytes()) {
        text.replace_range(name, "utf-8");
    }
    if source.starts_with(BOM.as_bytes()) {
        text.insert_str(0, BOM);
    }
    text
}

/// Where the coding line names an encoding other than UTF-8.
fn other_encoding(bytes: &[u8]) -> Option<Range<usize>> {
    declared_encoding(bytes)
        .filter(|name| !is_spelling_of(&String::from_utf8_lossy(&bytes[name.clone()]), "utf-8"))
}

/// Where the coding line names an encoding.
fn declared_encoding(bytes: &[u8]) -> Option<Range<usize>> {
    let mut start = 0;
    for _ in 0..2 {
        let rest = &bytes[start..];
        let line = rest.split(|byte| b"\r\n".contains(byte)).next()?;
        if line.trim_ascii_start().first().is_some_and(|first| *first != b'#') {
            return None;
        }
        if let Some(name) = declared_name(line) {
            return Some(start + name.start..start + name.end);
        }
        let ending = if rest[line.len()..].starts_with(b"\r\n") { 2 } else { 1 };
        start = bytes.len().min(start + line.len() + ending);
    }
    None
}

/// The first match of `coding[:=][ \t]*([-\w.]+)` in a comment.
fn declared_name(line: &[u8]) -> Option<Range<usize>> {
    let skip = |from: usize, keep: fn(&u8) -> bool| {
        from + line[from..].iter().take_while(|byte| keep(byte)).count()
    };
    (line.windows(7).enumerate())
        .filter(|(_, word)| matches!(*word, b"coding:" | b"coding="))
        .map(|(index, word)| skip(index + word.len(), |byte| b" \t".contains(byte)))
        .map(|start| {
            start..skip(start, |byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
        })
        .find(|name| !name.is_empty())
}

/// CPython also takes `UTF_8`, and Emacs's `utf-8-unix`.
fn is_spelling_of(name: &str, base: &str) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "-");
    (name.strip_prefix(base)).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_coding_line_is_changed() {
        for (text, expected) in [
            ("# coding: latin-1\n", "# coding: utf-8\n"),
            ("#!/bin/sh\r\n# -*- coding=sjis -*-", "#!/bin/sh\r\n# -*- coding=utf-8 -*-"),
            ("\r\x0c # coding: , coding:cp1252", "\r\x0c # coding: , coding:utf-8"),
        ] {
            assert_eq!(for_utf8(text.to_owned(), b""), expected);
        }
        for text in [
            "",
            "# coding: UTF_8-unix\n# coding: latin-1\n",
            "x = 1  # coding: latin-1\n",
            "x = 1\n# coding: latin-1\n",
            "#\n#\n# coding: latin-1\n",
        ] {
            assert_eq!(for_utf8(text.to_owned(), b""), text);
        }
    }
}
