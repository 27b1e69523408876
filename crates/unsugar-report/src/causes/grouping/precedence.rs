//! Operators group by precedence, which is not always the order in which one reads them.
//!
//! ```python
//! base, bonus, is_member = 40, 5, False
//! print(base + bonus if is_member else 0)
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

/// How likely it is to have been misjudged, and the rule.
type Rule = (Certainty, &'static str);

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.moment(), Moment::Evaluated | Moment::Tested) || at.error().is_some())?;
    let failed_in = at.node().parent().filter(|_| at.error().is_some());
    [at.node()].into_iter().chain(failed_in).find_map(|whole| {
        let mut bare = whole
            .children()
            .filter(|it| !it.is_parenthesized && (whole == at.node() || *it == at.node()));
        bare.find_map(|part| {
            let (certainty, rule) = arithmetic(whole, part)
                .filter(|_| whole == at.node() || matches!(whole.kind, Kind::Compare(_)))
                .or_else(|| logic(at, whole, part))
                .or_else(|| punctuation(at, whole, part))?;
            let (before, rest) =
                whole.text().split_at((part.range.start - whole.range.start) as usize);
            let grouped = code(&format!("{before}({}){}", part.text(), &rest[part.text().len()..]));
            let value = at
                .operands()
                .find(|it| it.node() == part)
                .map(|it| format!(" {it} gave {}.", it.shown()));
            found!(
                certainty,
                "Python reads {} as {grouped}: by precedence, {rule}.{} Parentheses would change \
                 that.",
                code(whole.text()),
                value.unwrap_or_default()
            )
        })
    })
}

fn arithmetic(whole: Syntax, part: Syntax) -> Option<Rule> {
    use Arithmetic::*;
    let is_first = part.id == whole.id + 1;
    if let (Kind::Binary(Multiply), Kind::JoinedStrings(_)) = (whole.kind(), part.kind()) {
        return Some((Sure, "adjacent string literals are joined before any operator applies"));
    }
    let (first, left, right) =
        (whole.children().next()?, part.children().next()?, part.children().last()?);
    Some(match (whole.kind(), part.kind()) {
        (Kind::Compare(links), Kind::Binary(And | Or | Xor)) if links.len() > 1 || !is_first => {
            (Sure, "`&`, `|` and `^` bind tighter than comparisons, unlike `and` and `or`")
        }
        (Kind::Unary(Unary::Negative), Kind::Binary(Power)) => (
            if left.is_constant { Sure } else { Likely },
            "`**` binds tighter than a minus sign before it",
        ),
        (Kind::Binary(Power), Kind::Binary(Power)) => (Likely, "`**` groups from right to left"),
        (Kind::Binary(TrueDivide), Kind::Binary(Power)) if is_first && right.text() == "1" => {
            (Sure, "`**` binds tighter than `/`")
        }
        (Kind::Binary(Add | Subtract | Multiply | TrueDivide), _) if is_first && formats(part) => (
            if whole.kind == Kind::Binary(Add) { Possible } else { Sure },
            "`%` formats first, as it binds as tightly as `*` and groups from left to right",
        ),
        (Kind::Binary(LeftShift | RightShift), Kind::Binary(Add | Subtract)) => {
            (Likely, "`+` and `-` bind tighter than a shift")
        }
        (Kind::Binary(Multiply), Kind::Binary(TrueDivide))
            if is_first && right.is_constant && !whole.children().last()?.is_constant =>
        {
            (Possible, "`/` and `*` group from left to right")
        }
        (Kind::Binary(Add | Subtract), Kind::Binary(TrueDivide | FloorDivide | Remainder))
            if !is_first && !left.is_parenthesized && !first.is_constant && !formats(part) =>
        {
            // A mean, `i + 1 % n`, or `new - old / old`.
            let is_typical = right.is_constant != left.is_constant || left.text() == right.text();
            (
                if is_typical { Possible } else { Background },
                "`/`, `//` and `%` bind tighter than `+` and `-`",
            )
        }
        (Kind::Binary(Add | Subtract), Kind::Binary(Multiply))
            if !is_first
                && left.kind == Kind::Binary(TrueDivide)
                && left.children().next()?.text() == left.children().last()?.text() =>
        {
            (Likely, "`/` and `*` bind tighter than `+` and `-`")
        }
        (Kind::Binary(Add), Kind::Call)
            if !is_first
                && left.child(Role::Object)?.is_constant
                && first.is_constant
                && first.text().ends_with(['"', '\''])
                && left.name() != Some("join") =>
        {
            (Likely, "a method call binds tighter than `+`, and so applies to the last string only")
        }
        _ => return None,
    })
}

fn logic(at: At, whole: Syntax, part: Syntax) -> Option<Rule> {
    let is_first = part.id == whole.id + 1;
    let ran = at.operands().find(|it| part.holds(it.node()));
    let starts_with_literal = part.children().next()?.kind == Kind::Literal;
    Some(match (whole.kind(), part.kind()) {
        (Kind::Not, Kind::Compare(_)) => {
            (Background, "`not` binds less tightly than a comparison, and so applies to its result")
        }
        (Kind::And | Kind::Or, Kind::Not)
            if is_first && part.following().all(|it| it.name().is_some()) =>
        {
            (
                Possible,
                "`not` binds tighter than `and` and `or`, and so applies to the first operand only",
            )
        }
        (Kind::Or, Kind::And) => {
            let stopped_early =
                ran.is_some_and(|it| it.operands().len() == 1) && at.operands().len() > 1;
            require(
                at.value().truth() == Some(true) && (ran.is_none() || is_first && stopped_early),
            )?;
            (Likely, "`and` binds tighter than `or`")
        }
        (Kind::Or, Kind::Binary(_)) => {
            let lost_default = is_first
                && whole.children().last()?.is_constant
                && (at.error().is_some() || at.operands().len() == 1);
            require(lost_default || !is_first && ran.is_none() && starts_with_literal)?;
            (Likely, "`or` binds less tightly than arithmetic")
        }
        (Kind::Conditional, Kind::Binary(_) | Kind::Or | Kind::Lambda(_))
            if part.role != Role::Test && ran.is_none() && at.error().is_none() =>
        {
            let has_literal =
                whole.children().any(|it| it.role != Role::Test && it.kind == Kind::Literal);
            (
                if has_literal || starts_with_literal { Likely } else { Possible },
                "`if … else` binds less tightly than any other operator, so the whole of that side \
                 was skipped",
            )
        }
        _ => return None,
    })
}

fn punctuation(at: At, whole: Syntax, part: Syntax) -> Option<Rule> {
    let is_loose = matches!(part.kind, Kind::Conditional | Kind::Compare(_) | Kind::Lambda(_));
    Some(match (whole.kind(), part.kind()) {
        (Kind::Display(Container::Tuple), _)
            if !whole.is_parenthesized && (is_loose || formats(part)) =>
        {
            let is_meant = whole.statement().targets().len() > 1 || whole.has_parent(Kind::Return);
            (
                if is_meant { Background } else { Likely },
                "a comma binds less tightly than any operator, so this is a tuple",
            )
        }
        (Kind::Walrus, Kind::Compare(_) | Kind::And | Kind::Or)
            if at.value().as_bool().is_some() =>
        {
            (Sure, "`:=` binds least tightly of all, and so assigns the result of the whole test")
        }
        (Kind::Await, Kind::Attribute(_) | Kind::Subscript)
            if at.error().is_some() && at.object()?.value().type_name() == "coroutine" =>
        {
            (
                Sure,
                "an attribute or an index binds tighter than `await`, and so is asked of the \
                 coroutine",
            )
        }
        _ => return None,
    })
}

fn formats(node: Syntax) -> bool {
    let is_text = |it: Syntax| it.kind == Kind::Literal && it.text().ends_with(['"', '\'']);
    node.kind == Kind::Binary(Arithmetic::Remainder) && node.children().next().is_some_and(is_text)
}
