//! An array, a Series or a column of a query has no single truth, which `and`, `or`, `not` and `if`
//! need.
//!
//! ```python
//! import numpy
//! ages = numpy.array([12, 40])
//! print(18 <= ages < 65)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.error().is_some() && at.source().is_none())?;
    let asks = matches!(at.kind(), Kind::And | Kind::Or | Kind::Not)
        || *at.role() == Role::Test
        || at.dispatch().is_some_and(|it| it.is(Function::Truth));
    let (operand, is_chain) =
        (at.operands().next_back()?, matches!(at.kind(), Kind::Compare(links) if links.len() > 1));
    let is_symbolic = |it: &At| {
        it.value().class().is_some_and(|it| {
            matches!(it.package(), "numpy" | "pandas" | "polars" | "sqlalchemy" | "torch")
                && it.has("__bool__")
                && (it.has("__len__") || it.has("__and__"))
        })
    };
    let operand = if is_chain {
        at.operands().find(is_symbolic)?
    } else {
        Some(operand).filter(|it| asks && is_symbolic(it))?
    };
    let is_truth = at.dispatch().is_none_or(|it| it.is(Function::Truth) || it.is(Function::Not));
    require(
        is_truth
            && (is_chain
                || at.moment() == Moment::Failed
                || matches!(at.kind(), Kind::And | Kind::Or)),
    )?;
    let asker = at.node().outwards().find_map(|it| match it.kind {
        Kind::Compare(_) if is_chain => Some("A chain of comparisons is joined by `and`, which"),
        Kind::And => Some("`and`"),
        Kind::Or => Some("`or`"),
        Kind::Not => Some("`not`"),
        Kind::If | Kind::Conditional | Kind::While | Kind::Assert | Kind::Clause { .. } => {
            Some("This test")
        }
        _ => None,
    });
    found!(
        Sure,
        "{} needs one truth value, and {} is {}, which stands for many: its truth is ambiguous. \
         Use `&`, `|` and `~` with parentheses, or `.any()` or `.all()` for one answer. With the \
         decorator `unsugar.elementwise.elementwise`, `and`, `or`, `not`, chains and `if`-`else` \
         work element by element as they are written.",
        asker?,
        operand.code(),
        operand.a_type()
    )
}
