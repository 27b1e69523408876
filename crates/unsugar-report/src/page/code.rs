//! Source as the page takes it: coloured, and with offsets in UTF-16 units, as JavaScript counts.

use crate::syntax::tokens;
use ruff_python_ast::token::TokenKind;
use serde::Serialize;
use std::ops::Range;

/// A range in UTF-16 units.
pub(super) type Span = [usize; 2];

pub(super) struct Text<'a> {
    pub text: &'a str,
    /// For each byte offset, the offset in UTF-16 units.
    offsets: Vec<usize>,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut units = 0;
        let mut offsets = Vec::with_capacity(text.len() + 1);
        for character in text.chars() {
            offsets.extend(std::iter::repeat_n(units, character.len_utf8()));
            units += character.len_utf16();
        }
        offsets.push(units);
        Self { text, offsets }
    }

    pub fn span(&self, bytes: &Range<usize>) -> Span {
        [self.offsets[bytes.start], self.offsets[bytes.end]]
    }

    /// A line, counted from 1, without the space around it.
    pub fn line(&self, number: usize) -> Span {
        let line = trimmed_lines(self.text).nth(number.saturating_sub(1));
        self.span(&line.unwrap_or_default())
    }
}

pub(super) fn trimmed_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        let start = *end - line.trim_start().len();
        Some(start..start + line.trim().len())
    })
}

#[derive(Serialize)]
pub(super) struct Code {
    text: String,
    tokens: Vec<(usize, usize, Colour)>,
}

/// Serialized as the CSS class.
#[derive(Serialize, Clone, Copy)]
enum Colour {
    #[serde(rename = "")]
    None,
    #[serde(rename = "k")]
    Keyword,
    #[serde(rename = "s")]
    String,
    #[serde(rename = "n")]
    Number,
    #[serde(rename = "c")]
    Comment,
    #[serde(rename = "d")]
    Definition,
    #[serde(rename = "r")]
    Runtime,
}

impl Code {
    pub fn new(source: &Text, runtime_name: Option<&str>) -> Self {
        use TokenKind as T;
        let (text, tokens) = (source.text, tokens(source.text));
        let is_runtime = |index: usize| runtime_name == Some(&text[tokens[index].1.clone()]);
        let colour = |index: usize| {
            let before = index.checked_sub(1).map(|before| tokens[before].0);
            match tokens[index].0 {
                T::Comment => Colour::Comment,
                T::Int | T::Float | T::Complex => Colour::Number,
                T::String | T::FStringStart | T::FStringMiddle | T::FStringEnd => Colour::String,
                T::TStringStart | T::TStringMiddle | T::TStringEnd => Colour::String,
                T::Name if matches!(before, Some(T::Def | T::Class)) => Colour::Definition,
                T::Name if is_runtime(index) => Colour::Runtime,
                T::Name if before == Some(T::Dot) && index > 1 && is_runtime(index - 2) => {
                    Colour::Runtime
                }
                kind if kind.is_keyword() => Colour::Keyword,
                _ => Colour::None,
            }
        };
        let tokens = (tokens.iter().enumerate())
            .filter(|(_, (kind, _))| !kind.is_any_newline() && *kind != T::Indent)
            .map(|(index, (_, range))| {
                let [start, end] = source.span(range);
                (start, end, colour(index))
            })
            .collect();
        Self { text: text.to_owned(), tokens }
    }
}
