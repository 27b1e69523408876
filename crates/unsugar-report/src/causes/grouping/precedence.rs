//! Operators group by precedence, which is not always the order in which one reads them.
//!
//! ```python
//! base, bonus, is_member = 40, 5, False
//! print(base + bonus if is_member else 0)
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.moment(), Moment::Evaluated | Moment::Tested) || at.error().is_some())?;
    let outer = at.node().parent().filter(|it| {
        at.error().is_some() && matches!(it.kind, Kind::Await | Kind::Display(Container::Tuple))
    });
    let (whole, part, (certainty, rule)) =
        [at.node()].into_iter().chain(outer).find_map(|whole| {
            let mut bare = whole.children().filter(|part| !part.is_parenthesized);
            bare.find_map(|part| Some((whole, part, misread(at, whole, part)?)))
        })?;
    let (start, end) = (
        (part.range.start - whole.range.start) as usize,
        (part.range.end - whole.range.start) as usize,
    );
    let text = whole.text();
    let grouped = code(&format!("{}({}){}", &text[..start], part.text(), &text[end..]));
    let value = at
        .operands()
        .find(|it| it.node() == part)
        .map(|it| format!(" {} gave {}.", it.code(), it.shown()));
    found!(
        certainty,
        "Python reads {} as {grouped}: by precedence, {rule}.{} Parentheses would change that.",
        code(text),
        value.unwrap_or_default()
    )
}

/// The rule that groups `part` first, where people often expect otherwise and it can have mattered.
fn misread(at: At, whole: Syntax, part: Syntax) -> Option<(Certainty, &'static str)> {
    use Arithmetic::*;
    let (is_first, ran) = (part.id == whole.id + 1, at.operands().any(|it| part.holds(it.node())));
    let is_literal = |node: Option<Syntax>| node.is_some_and(|it| it.kind == Kind::Literal);
    let formats = || {
        part.children()
            .next()
            .is_some_and(|it| it.kind == Kind::Literal && it.text().ends_with(['"', '\'']))
    };
    Some(match (whole.kind(), part.kind()) {
        (Kind::Compare(links), Kind::Binary(And | Or | Xor)) if links.len() > 1 || !is_first => {
            (Sure, "`&`, `|` and `^` bind tighter than comparisons, unlike `and` and `or`")
        }
        (Kind::Not, Kind::Compare(_)) => {
            (Possible, "`not` binds less tightly than a comparison, and so applies to its result")
        }
        (Kind::And | Kind::Or, Kind::Not) if is_first => (
            Possible,
            "`not` binds tighter than `and` and `or`, and so applies to the first operand only",
        ),
        (Kind::Or, Kind::And)
            if !ran || is_first && at.operands().len() > 1 && at.value().truth() != Some(false) =>
        {
            (Likely, "`and` binds tighter than `or`")
        }
        (Kind::Or, Kind::Binary(_))
            if if is_first {
                is_literal(whole.children().last()) && at.operands().len() == 1
            } else {
                !ran && is_literal(part.children().next())
            } =>
        {
            (Likely, "`or` binds less tightly than arithmetic")
        }
        (Kind::Unary(Unary::Negative), Kind::Binary(Power)) => {
            (Sure, "`**` binds tighter than a minus sign before it")
        }
        (Kind::Binary(Power), Kind::Binary(Power)) => (Likely, "`**` groups from right to left"),
        (Kind::Binary(TrueDivide), Kind::Binary(Power))
            if is_first && part.children().last()?.text() == "1" =>
        {
            (Sure, "`**` binds tighter than `/`")
        }
        (Kind::Binary(Add | Subtract | Multiply | TrueDivide), Kind::Binary(Remainder))
            if is_first && formats() =>
        {
            (Sure, "`%` formats first, as it binds as tightly as `*` and groups from left to right")
        }
        (Kind::Binary(LeftShift | RightShift), Kind::Binary(Add | Subtract)) => {
            (Likely, "`+` and `-` bind tighter than a shift")
        }
        (Kind::Binary(Multiply), Kind::Binary(TrueDivide))
            if is_first && is_literal(part.children().last()) =>
        {
            (Possible, "`/` and `*` group from left to right")
        }
        (Kind::Binary(Add | Subtract), Kind::Binary(TrueDivide | FloorDivide | Remainder))
            if !is_first =>
        {
            (Possible, "division binds tighter than `+` and `-`")
        }
        (Kind::Binary(Add), Kind::Call)
            if !is_first
                && is_literal(part.child(Role::Callee)?.child(Role::Object))
                && is_literal(whole.children().next()) =>
        {
            (Likely, "a method call binds tighter than `+`, and so applies to the last string only")
        }
        (Kind::Conditional, Kind::Binary(_) | Kind::Or | Kind::Lambda(_))
            if part.role != Role::Test && !ran =>
        {
            let is_alone = whole
                .children()
                .filter(|it| it.role != Role::Test)
                .any(|it| it.kind == Kind::Literal)
                || is_literal(part.children().next());
            (
                if is_alone { Likely } else { Possible },
                "`if … else` binds less tightly than any other operator, so the whole of that \
                 side was skipped",
            )
        }
        (
            Kind::Display(Container::Tuple),
            Kind::Conditional | Kind::Compare(_) | Kind::Lambda(_) | Kind::Binary(Remainder),
        ) if !whole.is_parenthesized && (part.kind != Kind::Binary(Remainder) || formats()) => {
            (Likely, "a comma binds less tightly than any operator, so this is a tuple")
        }
        (Kind::Walrus, Kind::Compare(_) | Kind::And | Kind::Or)
            if at.value().as_bool().is_some() =>
        {
            (Sure, "`:=` binds least tightly of all, and so assigns the result of the whole test")
        }
        (Kind::Await, Kind::Attribute(_) | Kind::Subscript) if at.error().is_some() => (
            Sure,
            "an attribute or an index binds tighter than `await`, and so is asked of the coroutine",
        ),
        _ => return None,
    })
}
