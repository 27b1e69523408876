//! The expressions that CPython's compiler treats as constants.

use ruff_python_ast::{Expr, UnaryOp};

/// A literal of the core, where a negative number counts as one.
pub(crate) fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::UnaryOp(unary) => unary.op == UnaryOp::USub && unary.operand.is_number_literal_expr(),
        Expr::Name(name) => name.id == "__debug__",
        _ => expr.is_literal_expr(),
    }
}

/// Whether the compiler folds `expr` into one constant, as long as the result is small.
pub(crate) fn is_constant(expr: &Expr) -> bool {
    match expr {
        Expr::UnaryOp(unary) => is_constant(&unary.operand),
        Expr::BinOp(binary) => {
            let formats = binary.op.is_mod() && !binary.left.is_number_literal_expr();
            !formats && is_constant(&binary.right) && is_constant(&binary.left)
        }
        Expr::Tuple(tuple) => tuple.iter().all(is_constant),
        Expr::Subscript(subscript) => {
            is_constant(&subscript.slice) && is_constant(&subscript.value)
        }
        _ => is_literal(expr),
    }
}
