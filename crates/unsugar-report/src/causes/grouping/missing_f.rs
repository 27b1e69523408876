//! Only a string with the `f` prefix fills in its braces. Each piece of a long one needs its own.
//!
//! ```python
//! name = "Ada"
//! print("Hello, {name}")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, text) = (at.node(), super::written_text(at).filter(|_| at.is_prominent())?);
    let fields = text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
    let mut names = fields.filter_map(|it| it.split(['.', '[', ':', '!', '(', ' ']).next());
    let is_visible = |it: Syntax| {
        it.is_target()
            && it.variable().is_some_and(|variable| it.scope_node(variable.owner).holds(node))
    };
    // The braces may have come in with a value, or the same field may be filled in too.
    let is_written = |name: &str| {
        let start = format!("{{{name}");
        let filled = node.descendants().filter(|it| matches!(it.kind, Kind::Field(_)));
        node.text().matches(&start).count()
            > filled.filter(|it| it.text().starts_with(&start)).count()
    };
    let name = names.find(|it| at.run.named(it).any(is_visible) && is_written(it))?;
    let field = format!("{{{name}");
    require(!node.text().contains(&format!("{{{field}")) && !is_template(at, text, &field))?;
    let has_prefix = |line: &str| line.trim_start().starts_with(['f', 'F']);
    let offset = node.text().lines().position(|it| it.contains(&field) && !has_prefix(it));
    let place = at.run.show.place(at.run.path(node), node.line() + offset.unwrap_or(0) as u32);
    let line = at.run.line_of(&place);
    found!(
        Sure,
        fix = place,
        "The string with `{field}}}` on {line} has no `f` prefix, so it is no f-string: the braces \
         are plain text, and nothing is filled in."
    )
}

/// Whether a method fills the field in, in that string or in one that it has become part of.
fn is_template(at: At, text: &str, field: &str) -> bool {
    let methods =
        ["format", "format_map", "replace"].into_iter().flat_map(|it| at.run.named(it).take(100));
    let mut calls = methods.filter_map(Syntax::parent).flat_map(|it| at.run.runs(it).take(20));
    let has =
        |it: At, part: &str| matches!(it.value(), Value::Text(whole, _) if whole.contains(part));
    calls.any(|call| {
        call.method().is_some_and(|(template, method)| {
            (template.value().is_same(at.value()) || has(template, text))
                && (method != "replace" || call.argument(0).is_some_and(|it| has(it, field)))
        })
    })
}
