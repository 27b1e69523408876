//! Errors and warnings as the user sees them. The first line of each is
//! `file:line:column: level: message`, which editors and scripts read.

use crate::terminal::{BOLD, RED, YELLOW, escape};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use ruff_source_file::{LineIndex, SourceCode};
use ruff_text_size::TextSize;
use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::Range;

/// How many bytes of a long line are kept on each side of a fault: more than is ever shown.
const CONTEXT: usize = 1000;
/// The width of the margin for line numbers.
const MARGIN: usize = 4;
const LONGEST_MESSAGE: usize = 400;

#[derive(Debug)]
pub struct Diagnostic {
    is_error: bool,
    message: String,
    /// A file, or a notebook's cell.
    origin: Option<String>,
    excerpt: Option<Box<Excerpt>>,
}

/// A line of source, escaped.
#[derive(Debug)]
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    fault: Range<usize>,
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

    /// An error that cost less than the whole file.
    pub fn into_warning(self, consequence: &str) -> Self {
        Self { is_error: false, message: format!("{consequence}: {}", self.message), ..self }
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
        let first = source.line_start(position.line).to_usize().max(start.saturating_sub(CONTEXT));
        let last = source.line_end(position.line).to_usize().min(start + CONTEXT);
        let before = escape(&text[text.ceil_char_boundary(first)..start]);
        let rest = text[start..text.floor_char_boundary(last)].trim_end_matches(['\r', '\n']);
        let marked = escape(&rest[..rest.floor_char_boundary(range.len())]);
        self.excerpt = Some(Box::new(Excerpt {
            line: position.line.get(),
            column: position.column.get(),
            fault: before.len()..before.len() + marked.len(),
            text: before + &escape(rest),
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
        let Some(Excerpt { line, text, fault, .. }) = self.excerpt.as_deref() else {
            return Ok(());
        };
        let snippet = Snippet::source(text)
            .line_start(*line)
            .annotation(AnnotationKind::Primary.span(fault.clone()));
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let drawn = Renderer::styled().render(&[Group::with_level(level).element(snippet)]);
        let indent = MARGIN.saturating_sub(line.to_string().len());
        // The first row is an empty one, to go under a title.
        drawn.lines().skip(1).try_for_each(|row| writeln!(f, "{:indent$}{row}", ""))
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
