//! Code that looks after older Pythons itself, or that no Python runs.

use super::walk::{Place, Porter, When};
use crate::Version;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, Stmt, UnaryOp};

/// The name, or the last part of the dotted name.
pub(super) fn last_name(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Name(name) => Some(&name.id),
        Expr::Attribute(attribute) => Some(&attribute.attr),
        _ => None,
    }
}

pub(super) fn is_type_checking(test: &Expr) -> bool {
    last_name(test) == Some("TYPE_CHECKING")
}

pub(super) fn expects_missing_names(stmt: &ast::StmtTry) -> bool {
    let is_for_names = |expr: &Expr| {
        matches!(
            last_name(expr),
            Some("ImportError" | "ModuleNotFoundError" | "AttributeError" | "NameError")
        )
    };
    stmt.handlers.iter().any(|ast::ExceptHandler::ExceptHandler(handler)| {
        handler.type_.as_deref().is_some_and(|types| any_over_expr(types, is_for_names))
    })
}

/// `try: from typing import Self`, with a way of its own to do without.
pub(super) fn imports_for_itself(stmt: &ast::StmtTry) -> bool {
    let from_typing = |import: &ast::StmtImportFrom| import.module.as_deref() == Some("typing");
    matches!(&stmt.body[..], [Stmt::ImportFrom(import)] if from_typing(import))
        && expects_missing_names(stmt)
}

/// The oldest Python on which `test` is true, and that on which it is false.
fn oldest_where(test: &Expr) -> [Version; 2] {
    let any = Version::OLDEST;
    match test {
        Expr::UnaryOp(not) if not.op == UnaryOp::Not => {
            let [is_true, is_false] = oldest_where(&not.operand);
            [is_false, is_true]
        }
        Expr::BoolOp(boolean) => {
            let sure = usize::from(boolean.op == BoolOp::Or);
            let mut oldest = [any; 2];
            oldest[sure] =
                boolean.values.iter().map(|it| oldest_where(it)[sure]).fold(any, Ord::max);
            oldest
        }
        Expr::Compare(compare) => match (&*compare.ops, compared_version(compare)) {
            ([CmpOp::GtE | CmpOp::Gt | CmpOp::Eq], Some(version)) => [version, any],
            ([CmpOp::Lt | CmpOp::LtE | CmpOp::NotEq], Some(version)) => [any, version],
            _ => [any; 2],
        },
        _ => [any; 2],
    }
}

/// The version in `sys.version_info >= (3, 10)`.
fn compared_version(compare: &ast::ExprCompare) -> Option<Version> {
    let left = compare.left.as_subscript_expr().map_or(&compare.left, |part| &part.value);
    let number = |expr: &Expr| expr.as_number_literal_expr()?.value.as_int()?.as_u8();
    match &compare.comparators[0].as_tuple_expr()?.elts[..] {
        [major, minor, ..] if last_name(left)? == "version_info" && number(major)? == 3 => {
            number(minor).map(Version)
        }
        _ => None,
    }
}

impl<'a> Porter<'a> {
    /// Where the walk is if `test` is true, and if it is false.
    pub fn branches(&self, test: &Expr) -> [Place; 2] {
        let asks = |expr: &Expr| {
            expr.as_call_expr().and_then(|call| last_name(&call.func)) == Some("hasattr")
        };
        let is_guarded = self.place.is_guarded || any_over_expr(test, asks);
        let mut places = oldest_where(test).map(|oldest| Place {
            oldest: oldest.max(self.place.oldest),
            is_guarded,
            ..self.place
        });
        if is_type_checking(test) {
            places[0].when = When::Never;
        }
        places
    }

    pub fn if_statement(&mut self, stmt: &'a ast::StmtIf) {
        let later = stmt.elif_else_clauses.iter().map(|it| (it.test.as_ref(), &it.body));
        self.at(self.place, |this| {
            for (test, body) in [(Some(&*stmt.test), &stmt.body)].into_iter().chain(later) {
                test.into_iter().for_each(|test| this.visit_expr(test));
                let [then, otherwise] = test.map_or([this.place; 2], |test| this.branches(test));
                // What only a type checker is to see must not be put outside its block.
                match then.when > this.place.when {
                    true => this.at(then, |this| this.outermost_body(body)),
                    false => this.at(then, |this| this.visit_body(body)),
                }
                this.place = otherwise;
            }
        });
    }
}
