//! The means that a file has to see what plain style would otherwise let differ.

use ruff_python_ast::{CmpOp, Expr, ExprAttribute, ExprCompare};

#[derive(Default)]
pub(crate) struct Observers {
    /// When an object is released.
    pub lifetimes: bool,
    /// What a function is called.
    pub names: bool,
    /// What its code is called.
    pub code_names: bool,
    /// Whether two equal constants are one object.
    pub identities: bool,
    /// Which of two variables is read first.
    pub name_errors: bool,
    /// What the module's variables hold in the middle of a statement.
    pub globals: bool,
    /// What an import passes to `__import__`.
    pub imports: bool,
    /// Whether a generator may `yield from` a coroutine.
    pub coroutines: bool,
}

impl Observers {
    /// Notes a variable, an attribute, something that is imported, or a string that may name one.
    pub(super) fn note(&mut self, name: &str) {
        match name {
            "__del__" | "weakref" => self.lifetimes = true,
            "__qualname__" => self.names = true,
            "co_name" | "extract_stack" | "extract_tb" | "format_exc" => {
                (self.names, self.code_names) = (true, true)
            }
            "NameError" | "UnboundLocalError" => self.name_errors = true,
            "globals" => self.globals = true,
            "coroutine" => self.coroutines = true,
            _ => {}
        }
    }

    pub(super) fn note_attribute(&mut self, attribute: &ExprAttribute) {
        self.note(&attribute.attr);
        // `type(x).__name__` and `cls.__name__` are those of classes.
        self.names |= attribute.attr.id == "__name__"
            && attribute.value.as_name_expr().is_some_and(|object| object.id != "cls");
        self.imports |= attribute.attr.id == "__import__" && attribute.ctx.is_store();
    }

    pub(super) fn note_comparison(&mut self, compare: &ExprCompare) {
        let may_be_folded = |operand: &Expr| match operand {
            Expr::NoneLiteral(_) | Expr::BooleanLiteral(_) | Expr::EllipsisLiteral(_) => false,
            Expr::Name(name) => name.id != "self" && !super::is_builtin(&name.id),
            Expr::Call(call) => call.func.as_name_expr().is_none_or(|it| it.id != "type"),
            _ => true,
        };
        let lefts = std::iter::once(&*compare.left).chain(&compare.comparators);
        self.identities |= lefts.zip(&compare.comparators).zip(&compare.ops).any(|(pair, op)| {
            matches!(op, CmpOp::Is | CmpOp::IsNot) && may_be_folded(pair.0) && may_be_folded(pair.1)
        });
    }
}
