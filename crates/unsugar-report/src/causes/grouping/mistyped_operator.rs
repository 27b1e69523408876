//! Some slips are valid Python with another meaning: `=+`, `++x`, `^` for a power, `:` for `=`.
//!
//! ```python
//! total = 10
//! total =+ 1
//! print(total)
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, line) = (at.node(), at.line());
    match (at.kind(), at.moment()) {
        (Kind::Binary(Arithmetic::Xor) | Kind::Augmented(Arithmetic::Xor), _) => {
            let (left, right) = at.pair()?;
            let is_power = at.error().is_some()
                && left.value().as_number().and(right.value().as_number()).is_some()
                || matches!(right.value(), Value::Int(2..=64))
                    && (*right.kind() == Kind::Literal || *left.kind() == Kind::Literal);
            require(is_power)?;
            found!(
                Likely,
                "`^` in {} ({line}) is the bitwise exclusive or (XOR), not a power. That is \
                 written `**`.",
                at.code()
            )
        }
        (_, Moment::Bound | Moment::Stored) if node.statement().kind == Kind::Assign => {
            let (statement, start) =
                (node.statement(), node.statement().child(Role::Value)?.range.start as usize);
            let slip = node
                .outline
                .text
                .get(start - 1..start + 2)
                .filter(|it| matches!(*it, "=+ " | "=- ") || it.starts_with("=+"))?;
            let sign = &slip[1..2];
            found!(
                Sure,
                "{} ({line}) is a plain assignment of a value with a unary `{sign}` sign, so it \
                 replaces the old value. `{sign}=` was probably meant.",
                code(statement.text())
            )
        }
        (
            Kind::Name(_) | Kind::Attribute(_),
            Moment::Evaluated | Moment::Failed | Moment::Raised,
        ) => {
            let since = at.binding().map_or(0, |it| it.id);
            at.run.named(at.name()?).take(200).find_map(|other| {
                let statement = other.statement();
                let ran = at
                    .run
                    .last_between(statement.child(Role::Value).unwrap_or(statement), since, at)
                    .filter(|_| other.variable() == node.variable())?;
                let signs = other
                    .outwards()
                    .skip(1)
                    .take_while(|it| {
                        matches!(it.kind, Kind::Unary(Unary::Positive | Unary::Negative))
                    })
                    .count();
                let is_annotation = statement.kind == Kind::Annotated
                    && other.role == Role::Target
                    && statement.child(Role::Value).is_none();
                match () {
                    () if signs == 2 && statement.kind == Kind::Expression => found!(
                        Sure,
                        fix = ran,
                        "{} ({}) changes nothing: Python has no increment or decrement operator, \
                         so these are two unary signs. Write `+= 1` or `-= 1`.",
                        code(statement.text()),
                        ran.line()
                    ),
                    () if is_annotation
                        && (at.error().is_some() || other.scope().kind != ScopeKind::Class) =>
                    {
                        found!(
                            Sure,
                            fix = ran,
                            "{} ({}) is only an annotation, and assigns nothing: that takes `=`.",
                            code(statement.text()),
                            ran.line()
                        )
                    }
                    () => None,
                }
            })
        }
        _ => None,
    }
}
