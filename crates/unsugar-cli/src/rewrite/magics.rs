//! IPython's additions to a cell, hidden from the rewriter and put back afterwards.

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, lexer};
use serde_json::Value;

/// What starts a magic, a shell command, a request for help, or a call without brackets.
const ESCAPES: [char; 6] = ['%', '!', '?', ',', ';', '/'];

/// A cell in which a call stands in for each of those.
pub struct Masked<'a> {
    pub text: String,
    magics: Vec<Magic<'a>>,
}

struct Magic<'a> {
    /// What stands in for it.
    call: String,
    text: &'a str,
    is_assigned: bool,
}

impl<'a> Masked<'a> {
    pub fn new(cell: &'a str) -> Self {
        let mut stem = "magic".to_owned();
        while cell.contains(&stem) {
            stem.push('x');
        }
        let (mut text, mut magics, mut rest) = (String::new(), Vec::new(), cell);
        while let Some(line) = rest.split_inclusive('\n').next() {
            let Some(start) = magic_start(&text, line) else {
                text += line;
                rest = &rest[line.len()..];
                continue;
            };
            let is_last = |end: &usize| !rest[..*end].trim_end_matches('\r').ends_with('\\');
            let end = rest.match_indices('\n').map(|(end, _)| end).find(is_last);
            let magic = rest[start..end.unwrap_or(rest.len())].trim_end_matches('\r');
            let call = format!("{stem}_{}()", magics.len());
            text += &rest[..start];
            text += &call;
            magics.push(Magic { call, text: magic, is_assigned: !line[..start].trim().is_empty() });
            rest = &rest[start + magic.len()..];
        }
        Self { text, magics }
    }

    /// The magic that a line of `text` stands for.
    pub fn magic_in(&self, line: &str) -> Option<&'a str> {
        self.magics.iter().find(|magic| line.contains(&magic.call)).map(|magic| magic.text)
    }

    /// Puts the magics back in the rewritten `code`. One that has become an argument, as in
    /// `d["a"] = !ls`, is spelt as the call that IPython makes of it. `None` if any other has moved.
    pub fn restore(&self, code: &str) -> Option<String> {
        let mut restored = String::new();
        // Where the next magic is judged, the earlier ones are still hidden.
        let mut end = 0;
        for line in code.split_inclusive('\n') {
            let earlier = &code[..end];
            end += line.len();
            let mut line = line.to_owned();
            for Magic { call, text: magic, is_assigned } in &self.magics {
                let Some((before, after)) = line.split_once(call) else { continue };
                let is_in_place = after.trim().is_empty()
                    && magic_start(earlier, &format!("{before}{magic}")) == Some(before.len());
                let spelling = match is_in_place {
                    true => (*magic).to_owned(),
                    false => as_call(magic).filter(|_| *is_assigned)?,
                };
                line = format!("{before}{spelling}{after}");
            }
            restored += &line;
        }
        Some(restored)
    }
}

/// The Python for a magic or command whose value is assigned. It has no sugar for a second rewrite.
fn as_call(magic: &str) -> Option<String> {
    let magic = magic.trim_end().replace("\\\r\n", " ").replace("\\\n", " ");
    let (method, arguments) = match magic.split_at_checked(1)? {
        ("!", command) => ("getoutput", Value::from(command).to_string()),
        ("%", magic) => {
            let (name, line) = magic.split_once(' ').unwrap_or((magic, ""));
            ("run_line_magic", format!("{}, {}", Value::from(name), Value::from(line)))
        }
        _ => return None,
    };
    Some(format!("getattr(get_ipython(), {method:?})({arguments})"))
}

/// Where the magic starts in `%time f()`, `files = !ls` or `len?`, if `line` follows `earlier`.
fn magic_start(earlier: &str, line: &str) -> Option<usize> {
    let statement = line.trim();
    let asks =
        statement.ends_with('?') && statement.chars().all(|c| is_word(c) || ".*?[]-".contains(c));
    if (asks || statement.starts_with(ESCAPES)) && is_between_statements(earlier) {
        return Some(line.len() - line.trim_start().len());
    }
    line.match_indices('=').find_map(|(index, _)| {
        let (targets, value) = line.split_at(index + 1);
        let value = value.trim_start();
        let is_assigned = || last_token(&format!("{earlier}{targets}")) == Some(TokenKind::Equal);
        (value.starts_with(['%', '!']) && is_assigned()).then(|| line.len() - value.len())
    })
}

/// Whether a line deletes the notebook's variables, by a magic or by the call behind it.
pub fn resets(line: &str) -> bool {
    let line = line.trim_start();
    let calls_shell = line.contains("get_ipython()") && !line.starts_with('#');
    matches!(line.split_whitespace().next(), Some("%reset" | "%reset_selective"))
        || (calls_shell && line.contains("reset"))
        || line.starts_with("globals().clear()")
}

/// Whether `text` ends outside any bracket, string or continued line.
pub fn is_between_statements(text: &str) -> bool {
    last_token(text).is_some()
}

/// The last token that is not layout. `None` if `text` is not whole.
fn last_token(text: &str) -> Option<TokenKind> {
    let mut lexer = lexer::lex(text, Mode::Module);
    let mut last = TokenKind::Newline;
    loop {
        match lexer.next_token() {
            TokenKind::EndOfFile => return Some(last),
            TokenKind::Unknown => return None,
            TokenKind::Newline | TokenKind::Dedent => {}
            token => last = token,
        }
    }
}

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
