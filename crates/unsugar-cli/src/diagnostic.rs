//! Errors and warnings as the user sees them.

use crate::terminal::{BOLD, RED, YELLOW, escape};
use ruff_source_file::{LineIndex, SourceCode};
use ruff_text_size::TextSize;
use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// How many characters of a long line are shown before the caret, and from it on.
const CONTEXT: usize = 60;
const LONGEST_MESSAGE: usize = 400;

#[derive(Debug)]
pub struct Diagnostic {
    is_error: bool,
    message: String,
    /// A file, or a notebook's cell.
    origin: Option<String>,
    excerpt: Option<Box<Excerpt>>,
}

/// A line of source, escaped, cut short and split around the fault.
#[derive(Debug)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    marked: String,
    after: String,
}

impl Diagnostic {
    pub fn error(message: impl Display) -> Self {
        Self {
            is_error: true,
            message: cut(&message.to_string(), LONGEST_MESSAGE),
            origin: None,
            excerpt: None,
        }
    }

    pub fn warning(message: impl Display) -> Self {
        Self { is_error: false, ..Self::error(message) }
    }

    pub fn io(action: &str, error: &io::Error) -> Self {
        // Libraries wrap the system's error in one that repeats the path.
        let cause = error.source().map_or(error.to_string(), |e| e.to_string());
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Self::error(format!("{action}: {cause}"))
    }

    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// Names the file, unless a part of it is named already.
    pub fn in_file(mut self, name: impl Display) -> Self {
        self.origin.get_or_insert_with(|| name.to_string());
        self
    }

    pub fn at(self, text: &str, range: Range<usize>) -> Self {
        self.at_indexed(&SourceCode::new(text, &LineIndex::from_source_text(text)), range)
    }

    pub fn at_indexed(mut self, source: &SourceCode, range: Range<usize>) -> Self {
        let text = source.text();
        let start = text.floor_char_boundary(range.start);
        let offset = TextSize::try_from(start).unwrap_or_default();
        let position = source.line_column(offset);
        let line_start = source.line_start(position.line).to_usize();
        let rest = &text[start..source.line_end(position.line).to_usize()];
        let rest = cut(rest.trim_end_matches(['\r', '\n']), CONTEXT);
        let (marked, after) = rest.split_at(rest.floor_char_boundary(range.len()));
        let before = &text[line_start..start];
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((index, _)) => format!("...{}", &before[index..]),
            None => before.to_owned(),
        };
        let show = |part: &str| escape(part).replace('\t', "    ");
        self.excerpt = Some(Box::new(Excerpt {
            line: position.line.get(),
            column: position.column.get(),
            before: show(&before),
            marked: show(marked),
            after: show(after),
        }));
        self
    }

    pub fn print(&self) {
        // With standard error closed there is nobody left to tell.
        let _ = anstream::stderr().write_all(self.to_string().as_bytes());
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, colour) =
            if self.is_error { ("error", RED.bold()) } else { ("warning", YELLOW.bold()) };
        write!(f, "{BOLD}{}", escape(self.origin.as_deref().unwrap_or("unsugar")))?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, ":{}:{}", excerpt.line, excerpt.column)?;
        }
        writeln!(f, ":{BOLD:#} {colour}{level}:{colour:#} {}", reveal(&escape(&self.message)))?;
        let Some(Excerpt { line, before, marked, after, .. }) = self.excerpt.as_deref() else {
            return Ok(());
        };
        let line = format!("{line:>4}");
        writeln!(f, "{line} | {before}{marked}{after}")?;
        let (margin, indent) = (" ".repeat(line.len()), " ".repeat(before.width()));
        let carets = "^".repeat(marked.width().max(1));
        writeln!(f, "{margin} | {indent}{colour}{carets}{colour:#}")
    }
}

/// Spells out what cannot be seen, such as the no-break space that a message is about.
fn reveal(message: &str) -> String {
    let is_hidden = |c: char| !c.is_ascii() && c.escape_debug().len() > 1;
    (message.chars())
        .map(|c| match is_hidden(c) {
            true => c.escape_unicode().to_string(),
            false => c.to_string(),
        })
        .collect()
}

fn cut(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((index, _)) => format!("{}...", &text[..index]),
        None => text.to_owned(),
    }
}
