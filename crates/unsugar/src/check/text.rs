//! What CPython's tokenizer rejects: null bytes, deep brackets, and deep or ambiguous indentation.

use crate::Error;
use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_text_size::{Ranged, TextRange, TextSize};

pub(crate) const MOST_BRACKETS: usize = 200;
const MOST_INDENTS: usize = 99;

pub(super) fn check_text(source: &str, tokens: &Tokens) -> Result<(), Error> {
    if let Some(offset) = memchr::memchr(0, source.as_bytes()) {
        let range = TextRange::at(TextSize::new(offset as u32), TextSize::new(1));
        return Err(Error::syntax("source code cannot contain null bytes", range));
    }
    let (mut brackets, mut indents) = (0_usize, 0_usize);
    for token in tokens.iter() {
        match token.kind() {
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                brackets += 1;
                if brackets > MOST_BRACKETS {
                    return Err(Error::syntax("too many nested parentheses", token.range()));
                }
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Indent => {
                indents += 1;
                if indents > MOST_INDENTS {
                    return Err(Error::syntax("too many levels of indentation", token.range()));
                }
            }
            TokenKind::Dedent => indents = indents.saturating_sub(1),
            _ => {}
        }
    }
    match memchr::memchr(b'\t', source.as_bytes()) {
        Some(_) => check_tabs(source, tokens),
        None => Ok(()),
    }
}

/// Lines must nest alike whether a tab is one column wide or reaches the next multiple of eight.
fn check_tabs(source: &str, tokens: &Tokens) -> Result<(), Error> {
    let mut levels = vec![(0, 0)];
    let mut starts_line = true;
    for token in tokens.iter() {
        match token.kind() {
            TokenKind::Newline => starts_line = true,
            TokenKind::Indent
            | TokenKind::Dedent
            | TokenKind::Comment
            | TokenKind::NonLogicalNewline => {}
            _ if std::mem::take(&mut starts_line) => {
                let before = &source[..token.start().to_usize()];
                let indent = before.trim_end_matches([' ', '\t']).len();
                if before[..indent].trim_end().ends_with('\\') {
                    return Ok(()); // CPython's versions disagree on a backslash in indentation.
                }
                let (wide, narrow) = (width(&before[indent..]), before.len() - indent);
                while levels.pop_if(|(outer, _)| *outer > wide).is_some() {}
                let (outer_wide, outer_narrow) = levels[levels.len() - 1];
                if wide.cmp(&outer_wide) != narrow.cmp(&outer_narrow) {
                    let message = "inconsistent use of tabs and spaces in indentation";
                    return Err(Error::syntax(message, token.range()));
                }
                if wide > outer_wide {
                    levels.push((wide, narrow));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn width(indent: &str) -> usize {
    (indent.bytes()).fold(0, |column, byte| match byte {
        b'\t' => column / 8 * 8 + 8,
        _ => column + 1,
    })
}
