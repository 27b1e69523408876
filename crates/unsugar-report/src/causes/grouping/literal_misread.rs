//! A literal is not what it looks like: a string without its `f` or its `r`, or `{}` for a set.
//!
//! ```python
//! name = "Ada"
//! print("Hello, {name}")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, line) = (at.node(), at.line());
    if node.kind == Kind::Display(Container::Dict) && node.children().next().is_none() {
        let wanted = at.question().name().filter(|name| {
            at.is_blamed() && matches!(*name, "add" | "discard" | "union" | "intersection")
        });
        require(
            wanted.is_some()
                || at.is_blamed()
                    && at
                        .question()
                        .operands()
                        .any(|it| it.value().container() == Some(Container::Set)),
        )?;
        return found!(
            Sure,
            "`{{}}` ({line}) makes an empty dict, not a set. An empty set is written `set()`."
        );
    }
    let (
        Kind::Literal | Kind::JoinedStrings(_) | Kind::FormattedString,
        Some(Value::Text(text, _)),
    ) = (at.kind(), at.result())
    else {
        return None;
    };
    let fields = text
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split_once('}')?.0.split(['.', '[', ':', '!', '(', ' ']).next());
    let is_variable = |name: &&str| {
        at.run.named(name).any(|it| {
            it.is_target() && it.variable().is_some() && (it.scope == node.scope || it.scope == 0)
        })
    };
    let is_formatted = || {
        at.question().frame().before(at.question()).take(20).any(|it| it.name() == Some("format"))
    };
    if let Some(name) =
        fields.into_iter().find(is_variable).filter(|_| at.is_prominent() && !is_formatted())
    {
        return found!(
            Sure,
            "The string with `{{{name}}}` on {line} has no `f` prefix, so it is no f-string: the \
             braces are plain text, and nothing is filled in."
        );
    }
    let source = node.text();
    let is_pattern = at.user().is_some_and(|it| it.library("re").is_some());
    let looks_like_path = source.contains(":\\")
        || text.contains('\\')
        || source.contains('.') && !text.contains(' ');
    let escapes = [
        ('\t', "\\t", "a tab"),
        ('\n', "\\n", "a newline"),
        ('\u{8}', "\\b", "a backspace"),
        ('\r', "\\r", "a carriage return"),
        ('\u{c}', "\\f", "a form feed"),
        ('\u{7}', "\\a", "a bell"),
        ('\u{1}', "\\1", "the character 1"),
    ];
    let is_slip = |(character, escape, _): &(char, &str, &str)| {
        let is_in_word =
            source.split(escape).nth(1).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        text.contains(*character)
            && source.contains(escape)
            && (looks_like_path && is_in_word
                || is_pattern && !character.is_whitespace()
                || *character == '\u{8}')
    };
    let (_, escape, meaning) = escapes.into_iter().find(is_slip)?;
    found!(
        Sure,
        "In {} ({line}), `{escape}` is an escape sequence for one character, {meaning}. A raw \
         string, with an `r` prefix, keeps its backslashes.",
        at.code()
    )
}
