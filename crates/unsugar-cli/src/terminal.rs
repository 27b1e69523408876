//! Standard output, and keeping users' text from controlling a terminal.

use crate::diagnostic::Diagnostic;
use anstyle::{AnsiColor, Style};
use std::io::{self, IsTerminal, Write};

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

/// One line of text with its control characters, tabs aside, spelt out.
pub fn escape(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for c in line.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && c != '\t') {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Prints our own text, in colour where that is wanted.
pub fn print_styled(text: &str) -> Result<(), Diagnostic> {
    finish(anstream::stdout(), text.as_bytes())
}

/// Prints a user's text: exactly into a file or a pipe, escaped onto a terminal.
pub fn print_source(bytes: &[u8]) -> Result<(), Diagnostic> {
    print_lines(bytes, |_| Style::new())
}

pub fn print_diff(bytes: &[u8]) -> Result<(), Diagnostic> {
    print_lines(bytes, |line| match line.as_bytes() {
        [b'+', b'+', b'+', ..] | [b'-', b'-', b'-', ..] => BOLD,
        [b'+', ..] => GREEN,
        [b'-', ..] => RED,
        [b'@', ..] => CYAN,
        _ => Style::new(),
    })
}

fn print_lines(bytes: &[u8], style: impl Fn(&str) -> Style) -> Result<(), Diagnostic> {
    if !io::stdout().is_terminal() {
        return finish(io::stdout(), bytes);
    }
    let mut text = String::new();
    for line in String::from_utf8_lossy(bytes).lines() {
        let style = style(line);
        text += &format!("{style}{}{style:#}\n", escape(line));
    }
    print_styled(&text)
}

/// A reader that has stopped reading is no error.
fn finish(mut stream: impl Write, bytes: &[u8]) -> Result<(), Diagnostic> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::io("cannot write to standard output", &error))
        }
        _ => Ok(()),
    }
}

/// Prints a line on standard error, if that is a terminal.
pub fn remark(line: &str) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
