//! Coloured lines of text, for a terminal or a notebook's output.

use crate::tree::{Row, Tone};
use anstyle::{AnsiColor, Style};
use std::fmt::Write;

/// How colours are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Plain,
    Ansi,
    /// A `<pre>` element with styles of its own.
    Html,
}

pub(crate) struct Writer {
    markup: Markup,
    text: String,
}

impl Writer {
    pub fn new(markup: Markup) -> Self {
        Self { markup, text: String::new() }
    }

    pub fn finish(self) -> String {
        match self.markup {
            Markup::Html => format!("<pre style=\"line-height:1.3\">{}</pre>", self.text),
            _ => self.text,
        }
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }

    pub fn paragraph(&mut self) {
        if !self.text.is_empty() {
            self.end_line();
        }
    }

    pub fn tree(&mut self, rows: &[Row], margin: &str) {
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

    pub fn phrase(&mut self, phrase: &[(Tone, String)]) {
        phrase.iter().for_each(|(tone, text)| self.put(*tone, text));
    }

    /// All text comes through here, so that none of the program's can act as markup.
    pub fn put(&mut self, tone: Tone, text: &str) {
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
