//! `a += b` → `a = _op.iadd(a, b)`
//!
//! `a[k] += b` → `_op.setitem(a, k, _op.iadd(_op.getitem(a, k), b))`

use super::binary::arithmetic;
use crate::code::{Code, Precedence};
use crate::lower::{Lowerer, edit};
use crate::{Function, Rule};
use ruff_python_ast::{Expr, StmtAugAssign};

impl<'a> Lowerer<'a> {
    pub fn augmented(&mut self, stmt: &'a StmtAugAssign) {
        let at = Rule::Augmented.at(stmt);
        if let Some(kept) = self.kept(at, |this| this.kept_augmented(stmt)) {
            return self.emit(kept);
        }
        let (object, key, functions, part) = match &*stmt.target {
            Expr::Attribute(attribute) => {
                let object = self.expr(&attribute.value);
                let object = self.evaluate_once(at, "object", object);
                (
                    object,
                    self.attribute_name(attribute),
                    [Function::GetAttr, Function::SetAttr],
                    self.attribute_origin(attribute),
                )
            }
            Expr::Subscript(subscript) => {
                let object = self.expr(&subscript.value);
                let object = self.evaluate_once(at, "object", object);
                let (object, key) = self.then(object, |this| {
                    let key = this.key(&subscript.slice);
                    this.evaluate_once(at, "key", key)
                });
                (object, key, [Function::GetItem, Function::SetItem], Rule::Subscript.at(subscript))
            }
            target => {
                let old = self.expr(target);
                let new = self.updated(stmt, old);
                return self.assign(at, target, new);
            }
        };
        if self.on(part.rule) {
            let new =
                self.updated(stmt, self.operation(part.within(at), functions[0], &[object, key]));
            return self.emit(self.operation(part.within(at), functions[1], &[object, key, new]));
        }
        let object = self.tight(at, object, Precedence::Primary);
        let target = match &*stmt.target {
            Expr::Attribute(attribute) => {
                self.template(part, "{}.{}", &[object, Code::source(attribute.attr.range)])
            }
            _ => self.template(part, "{}[{}]", &[object, key]),
        };
        let new = self.updated(stmt, target);
        self.set(at, target, new);
    }

    fn kept_augmented(&mut self, stmt: &'a StmtAugAssign) -> Option<Code<'a>> {
        let target = self.kept_target(&stmt.target)?;
        // The target is read before the value is evaluated.
        let value = match self.is_inert(&stmt.target) {
            true => self.expr(&stmt.value),
            false => self.in_place(|this| this.expr(&stmt.value))?,
        };
        Some(self.patch(stmt, [edit(&*stmt.target, target), edit(&*stmt.value, value)]))
    }

    /// The target's new value.
    fn updated(&mut self, stmt: &'a StmtAugAssign, old: Code<'a>) -> Code<'a> {
        let (at, operator) = (Rule::Augmented.at(stmt), arithmetic(stmt.op));
        if self.on(Rule::Augmented) {
            let (old, value) =
                self.then(old.written_at(&*stmt.target), |this| this.expr(&stmt.value));
            return self.operation(at.within(at), Function::InPlace(operator), &[old, value]);
        }
        let result = self.save(at, "value", old);
        let value = self.expr(&stmt.value);
        self.line(at, "{} {}= {}", &[result, Code::text(operator.symbol()), value]);
        result
    }
}
