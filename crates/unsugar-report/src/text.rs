//! The report as lines of text, for a terminal or a notebook's output.

use crate::report::Operation;
use crate::rows::{self, Row, Tone, grouped};
use crate::{Outcome, Report};
use anstyle::{AnsiColor, Style};
use std::fmt::Write;

/// The most characters of source or of its rewrite that are shown.
const CODE_LENGTH: usize = 160;
/// An error's message gets a line of its own, if the heading would be longer than this.
const HEADING_LENGTH: usize = 100;

/// How colours are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Plain,
    Ansi,
    /// A `<pre>` element with styles of its own.
    Html,
}

impl Report {
    pub fn text(&self, markup: Markup) -> String {
        let mut out = Writer { markup, text: String::new() };
        for operation in &self.operations {
            out.paragraph();
            out.operation(operation);
        }
        if let Some(error) = self.unexplained_error() {
            out.paragraph();
            out.put(Tone::Error, &error);
            out.text.push('\n');
        }
        if let Some(summary) = self.left_out() {
            out.paragraph();
            out.put(Tone::Faint, &summary);
            out.text.push('\n');
        }
        match markup {
            Markup::Html => format!("<pre style=\"line-height:1.3\">{}</pre>", out.text),
            _ => out.text,
        }
    }

    /// The exception that ended the program, unless an operation shows it.
    pub(crate) fn unexplained_error(&self) -> Option<String> {
        let error = self.error.as_ref()?;
        (self.operations.iter().all(|operation| operation.outcome.error() != Some(error)))
            .then(|| format!("The program raised {error}"))
    }

    pub(crate) fn left_out(&self) -> Option<String> {
        match self.hidden {
            0 if self.operations.is_empty() => Some("No operation ran that could be shown.".into()),
            0 => None,
            1 => Some("1 plain operation is not shown; --all shows it.".into()),
            many => {
                Some(format!("{} plain operations are not shown; --all shows them.", grouped(many)))
            }
        }
    }
}

struct Writer {
    markup: Markup,
    text: String,
}

impl Writer {
    fn paragraph(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    fn operation(&mut self, operation: &Operation) {
        let place = format!("{}:{}  ", rows::imported_as(&operation.file), operation.line);
        let title = shortened(rows::title(operation));
        self.put(Tone::Faint, &place);
        self.put(Tone::Strong, &title);
        let mut outcome = operation.outcome.clone();
        let mut message = String::new();
        if let Outcome::Raised(error) = &mut outcome
            && format!("{place}{title}  →  raises {error}").chars().count() > HEADING_LENGTH
        {
            message = std::mem::take(&mut error.message);
        }
        self.phrase(&rows::ending(rows::telling(operation.function, &outcome), "  "));
        if operation.count > 1 {
            self.put(
                Tone::Faint,
                &format!("  ({} times; the first is shown)", grouped(operation.count)),
            );
        }
        self.text.push('\n');

        let c_functions = match operation.c_functions.as_slice() {
            [] => String::new(),
            names => format!("  ({})", names.join(", ")),
        };
        let why = operation.why.as_deref().unwrap_or_default();
        let bytecode = rows::bytecode(operation).join(", ");
        let unravelled = shortened(rows::unravelled(operation).to_owned());
        self.fact("message", Tone::Error, &message, "");
        self.fact("why", Tone::Declined, why, "");
        self.fact("bytecode", Tone::Plain, &bytecode, &c_functions);
        self.fact("unravels", Tone::Plain, &unravelled, "");
        self.tree(&rows::operation_rows(operation), "  ");
    }

    fn fact(&mut self, label: &str, tone: Tone, text: &str, aside: &str) {
        if !text.is_empty() {
            self.put(Tone::Faint, &format!("  {label:<10}"));
            self.put(tone, text);
            self.put(Tone::Faint, aside);
            self.text.push('\n');
        }
    }

    fn tree(&mut self, rows: &[Row], margin: &str) {
        // Neighbours with labels line up.
        let runs = rows.chunk_by(|a, b| !a.label.is_empty() && !b.label.is_empty());
        let widths = runs.flat_map(|run| {
            let width = run.iter().map(|row| row.label.chars().count()).max();
            std::iter::repeat_n(width.unwrap_or_default(), run.len())
        });
        for (index, (row, width)) in rows.iter().zip(widths).enumerate() {
            let (branch, trunk) =
                if index + 1 < rows.len() { ("├", "│") } else { ("└", " ") };
            self.put(Tone::Faint, &format!("{margin}{branch} "));
            if !row.label.is_empty() {
                self.put(Tone::Plain, &format!("{:<width$}  ", row.label));
            }
            self.phrase(&row.phrase);
            self.text.push('\n');
            self.tree(&row.rows, &format!("{margin}{trunk} "));
        }
    }

    fn phrase(&mut self, phrase: &[(Tone, String)]) {
        phrase.iter().for_each(|(tone, text)| self.put(*tone, text));
    }

    /// All text comes through here, so that none of the program's can act as markup.
    fn put(&mut self, tone: Tone, text: &str) {
        let (style, css) = look(tone);
        let text = printable(text);
        let _ = match self.markup {
            _ if text.is_empty() => Ok(()),
            Markup::Plain => write!(self.text, "{text}"),
            Markup::Ansi => write!(self.text, "{style}{text}{style:#}"),
            Markup::Html => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                write!(self.text, "<span style=\"{css}\">{text}</span>")
            }
        };
    }
}

/// A terminal's style, and CSS that reads on both light and dark backgrounds.
fn look(tone: Tone) -> (Style, &'static str) {
    match tone {
        Tone::Plain => (Style::new(), ""),
        Tone::Faint => (Style::new().dimmed(), "opacity:.65"),
        Tone::Strong => (Style::new().bold(), "font-weight:bold"),
        Tone::Method => (AnsiColor::Cyan.on_default(), "color:#2a82c9"),
        Tone::Result => (AnsiColor::Green.on_default().bold(), "color:#27924f;font-weight:bold"),
        Tone::Declined => (AnsiColor::Yellow.on_default(), "color:#b0750a"),
        Tone::Error => (AnsiColor::Red.on_default(), "color:#dd4b4b"),
    }
}

fn shortened(mut code: String) -> String {
    if let Some((end, _)) = code.char_indices().nth(CODE_LENGTH) {
        code.replace_range(end.., "…");
    }
    code
}

/// Escapes the characters that move a terminal's cursor or reorder a line.
fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character.is_control() || reorders {
            true => printable.extend(character.escape_default()),
            false => printable.push(character),
        }
    }
    printable
}
