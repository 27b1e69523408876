//! An array, a Series or a column of a query has no single truth, which `and`, `or`, `not` and `if`
//! need.
//!
//! ```python
//! import numpy
//! ages = numpy.array([12, 40])
//! print(18 <= ages < 65)
//! ```

use crate::causes::prelude::*;

const ADVICE: &str = "Use `&`, `|` and `~` with parentheses. With the decorator \
                      `unsugar.elementwise.elementwise`, `and`, `or`, `not`, chains and \
                      `if`-`else` work element by element as they are written.";

pub(super) fn at_event(at: At) -> Option<Finding> {
    refused(at).or_else(|| answered_by_itself(at))
}

fn refused(at: At) -> Option<Finding> {
    let message = at.raised("Exception").then(|| at.message())?;
    require(["truth value", "oolean value"].iter().any(|it| message.contains(it)))?;
    let is_chain = matches!(at.kind(), Kind::Compare(links) if links.len() > 1);
    let is_test = at.dispatch().is_some_and(|it| it.is(Function::Truth) || it.is(Function::Not));
    require(is_chain || is_test || matches!(at.kind(), Kind::And | Kind::Or))?;
    let operand = at.operands().rfind(|it| stands_for_many(it.value()))?;
    let asker =
        if is_chain { "A chain of comparisons is joined by `and`, which" } else { asker(operand)? };
    let reduce = when(!is_query(operand.value()), " `.any()` or `.all()` gives one answer.");
    found!(
        Sure,
        "{asker} needs one truth value, and {operand} is {}, which stands for many: its truth is \
         ambiguous.{reduce} {ADVICE}",
        operand.a_type()
    )
}

/// SQLAlchemy gives `==` and `!=` a truth, so that columns can be keys.
fn answered_by_itself(at: At) -> Option<Finding> {
    let is_junction = matches!(at.kind(), Kind::And | Kind::Or) && at.result().is_some();
    let operand = if is_junction { at.operands().next()? } else { at.tested()? };
    require(is_query(operand.value()) && stands_for_many(operand.value()))?;
    found!(
        Sure,
        "{} took the truth of {operand} at once, in Python, and did not become part of the query. \
         {ADVICE}",
        asker(operand)?
    )
}

fn asker(operand: At) -> Option<&'static str> {
    operand.node().outwards().skip(1).find_map(|it| match it.kind {
        Kind::And => Some("`and`"),
        Kind::Or => Some("`or`"),
        Kind::Not => Some("`not`"),
        Kind::If | Kind::Conditional | Kind::Clause { .. } => Some("`if`"),
        Kind::While => Some("`while`"),
        Kind::Assert => Some("`assert`"),
        _ => None,
    })
}

fn stands_for_many(value: &Value) -> bool {
    value.class().is_some_and(|class| {
        let is_known = class.mro().any(|it| {
            matches!(it.package(), "numpy" | "pandas" | "polars" | "sqlalchemy" | "torch")
        });
        is_known && class.has("__bool__") && class.name != "NAType"
    })
}

fn is_query(value: &Value) -> bool {
    value.class().is_some_and(|it| it.extends_from("sqlalchemy", "ColumnElement"))
}
