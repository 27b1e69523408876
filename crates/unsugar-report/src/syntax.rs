//! The little that a report needs to know of Python's syntax.

use ruff_python_ast::helpers::is_docstring_stmt;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use ruff_source_file::LineIndex;
use ruff_text_size::Ranged;
use std::ops::Range;

pub(crate) fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The tokens of a module or a fragment of one.
pub(crate) fn tokens(code: &str) -> Vec<(TokenKind, Range<usize>)> {
    (parse_unchecked_source(code, PySourceType::Python).tokens().iter())
        .filter(|token| !token.range().is_empty())
        .map(|token| (token.kind(), token.range().into()))
        .collect()
}

/// A fragment on one line and without comments, with each name passed through `rename`.
pub(crate) fn one_line(code: &str, rename: impl Fn(&str) -> &str) -> String {
    // In parentheses, line breaks and indentation mean nothing to the lexer.
    let code = format!("({code}\n)");
    let mut line = String::new();
    let mut end = 1;
    for (kind, range) in tokens(&code) {
        let ours = range.start == 0 || range.end == code.len();
        if ours || kind.is_comment() || kind.is_any_newline() || range.start < end {
            continue;
        }
        let (gap, text) = (&code[end..range.start], &code[range.clone()]);
        if !gap.contains('\n') {
            line.push_str(gap);
        } else if !line.ends_with(['(', '[', '{']) && !matches!(text, ")" | "]" | "}" | ".") {
            line.push(' ');
        }
        line.push_str(if kind == TokenKind::Name { rename(text) } else { text });
        end = range.end;
    }
    line
}

/// As [`one_line`], for the start of a long fragment. The operations of one expression nest, so
/// showing each whole would take time that grows with the square of its length.
pub(crate) fn briefly(code: &str, rename: impl Fn(&str) -> &str) -> String {
    const LONGEST: usize = 400;
    let start = &code[..code.floor_char_boundary(LONGEST)];
    one_line(start, rename) + if start.len() < code.len() { "…" } else { "" }
}

/// The one statement, after any docstring, of the function whose code starts on `line`.
pub(crate) fn sole_statement(module: &str, line: u32) -> Option<String> {
    let start = (LineIndex::from_source_text(module).line_starts())
        .get(line.checked_sub(1)? as usize)?
        .to_usize();
    // A method is indented, and so needs a block to stand in.
    let code = format!("class _:\n{}", &module[start..]);
    let parsed = parse_unchecked_source(&code, PySourceType::Python);
    let class = parsed.suite().first()?.as_class_def_stmt()?;
    match &class.body.first()?.as_function_def_stmt()?.body[..] {
        [only @ Stmt::Return(_)] => Some(only),
        [docstring, only @ Stmt::Return(_)] if is_docstring_stmt(docstring) => Some(only),
        _ => None,
    }
    .map(|only| one_line(&code[only.range()], |name| name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_method_is_quoted_only_if_it_is_one_return() {
        let module = "class A:\n  @final\n  def f(s):\n    'Doc.'\n    return \
s.x\n  def g(s):\n    s.y()\n    return 1\n";
        assert_eq!(sole_statement(module, 2).as_deref(), Some("return s.x"));
        assert_eq!(sole_statement(module, 6), None);
        assert_eq!(sole_statement(module, 60), None);
    }

    #[test]
    fn a_fragment_loses_its_line_breaks_and_comments() {
        let code = "x in [  # why\n    1,\n    '# no'\n]";
        assert_eq!(one_line(code, |name| name), "x in [1, '# no']");
    }

    #[test]
    fn only_names_are_renamed() {
        let renamed = one_line("_op.add('_op', f'_op{a}')", |name| match name {
            "_op" => "operator",
            other => other,
        });
        assert_eq!(renamed, "operator.add('_op', f'_op{a}')");
    }
}
