//! IPython's additions to a cell, hidden from the rewriter and put back afterwards.

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, lexer};

/// The magics that people write without `%`.
const AUTOMAGICS: &[&str] = &[
    "cat",
    "cd",
    "conda",
    "cp",
    "env",
    "history",
    "load",
    "load_ext",
    "ls",
    "matplotlib",
    "mkdir",
    "mv",
    "pip",
    "rm",
    "run",
    "time",
    "timeit",
];

pub fn is_cell_magic(cell: &str) -> bool {
    cell.trim_start().starts_with("%%")
}

pub fn is_automagic(cell: &str) -> bool {
    cell.split_whitespace().next().is_some_and(|word| AUTOMAGICS.contains(&word))
}

/// A cell in which a name stands in for each line magic, shell command and request for help.
pub struct Masked<'a> {
    pub text: String,
    magics: Vec<(String, &'a str)>,
}

impl<'a> Masked<'a> {
    pub fn new(cell: &'a str) -> Self {
        let mut stem = "magic".to_owned();
        while cell.contains(&stem) {
            stem.push('x');
        }
        let (mut text, mut magics, mut rest) = (String::new(), Vec::new(), cell);
        while let Some(line) = rest.split_inclusive('\n').next() {
            let Some(start) = magic_start(line).filter(|_| is_between_statements(&text)) else {
                text += line;
                rest = &rest[line.len()..];
                continue;
            };
            let is_last = |end: &usize| !rest[..*end].trim_end_matches('\r').ends_with('\\');
            let end = rest.match_indices('\n').map(|(end, _)| end).find(is_last);
            let magic = rest[start..end.unwrap_or(rest.len())].trim_end_matches('\r');
            let name = format!("{stem}_{}_", magics.len());
            text += &rest[..start];
            text += &name;
            magics.push((name, magic));
            rest = &rest[start + magic.len()..];
        }
        Self { text, magics }
    }

    /// `None` if the rewrite has put a magic where it would not work.
    pub fn restore(&self, code: &str) -> Option<String> {
        let mut code = code.to_owned();
        for (name, magic) in &self.magics {
            let line = code.lines().find(|line| line.contains(name))?;
            let before = line.strip_suffix(name)?;
            magic_start(&format!("{before}{magic}")).filter(|start| *start == before.len())?;
            code = code.replace(name, magic);
        }
        Some(code)
    }
}

/// Where the magic starts in `%time f()`, `files = !ls` or `len?`.
fn magic_start(line: &str) -> Option<usize> {
    let statement = line.trim_start();
    let is_name =
        |text: &str, marks: &str| text.chars().all(|c| c.is_alphanumeric() || marks.contains(c));
    let asks = statement.trim_end().ends_with('?') && is_name(statement.trim_end(), "_.*?[]");
    if asks || statement.starts_with(['%', '!', '?']) {
        return Some(line.len() - statement.len());
    }
    let (targets, value) = statement.split_once('=')?;
    let value = value.trim_start();
    (is_name(targets, "_.,* \t") && value.starts_with(['%', '!'])).then(|| line.len() - value.len())
}

/// Whether `text` ends outside any bracket, string or continued line.
fn is_between_statements(text: &str) -> bool {
    let mut lexer = lexer::lex(text, Mode::Module);
    std::iter::repeat_with(|| lexer.next_token())
        .find(|token| matches!(token, TokenKind::EndOfFile | TokenKind::Unknown))
        == Some(TokenKind::EndOfFile)
}
