//! `a[k]` → `_op.getitem(a, k)`
//!
//! `a[i:j] = c` → `_op.setitem(a, _op.slice(i, j), c)`
//!
//! `del a[k]` → `_op.delitem(a, k)`

use crate::code::Code;
use crate::lower::{Lowerer, edit};
use crate::{Function, Rule};
use ruff_python_ast::{Expr, ExprSlice, ExprSubscript, ExprTuple};

impl<'a> Lowerer<'a> {
    pub fn subscript(&mut self, subscript: &'a ExprSubscript) -> Code<'a> {
        if !self.on(Rule::Subscript) {
            return self.kept_subscript(subscript);
        }
        let arguments = self.object_and_key(subscript);
        self.operation(Rule::Subscript.at(subscript), Function::GetItem, &arguments)
    }

    pub fn set_item(&mut self, subscript: &'a ExprSubscript, value: Code<'a>) {
        let at = Rule::Subscript.at(subscript);
        let (value, [object, key]) = self.then(value, |this| this.object_and_key(subscript));
        let names = &["obj", "key", "value"];
        let call = self.operation_last_first(at, Function::SetItem, names, &[object, key, value]);
        self.emit(call);
    }

    pub fn delete_item(&mut self, subscript: &'a ExprSubscript) {
        let arguments = self.object_and_key(subscript);
        self.emit(self.operation(Rule::Subscript.at(subscript), Function::DelItem, &arguments));
    }

    fn object_and_key(&mut self, subscript: &'a ExprSubscript) -> [Code<'a>; 2] {
        let object = self.expr(&subscript.value);
        self.then(object, |this| this.key(&subscript.slice)).into()
    }

    /// What stands in the brackets, as a value that can stand anywhere.
    pub(super) fn key(&mut self, key: &'a Expr) -> Code<'a> {
        match key {
            // `a[*b]` has a tuple without a comma.
            Expr::Tuple(ExprTuple { elts, parenthesized: false, .. })
                if matches!(elts[..], [Expr::Starred(_)]) =>
            {
                self.lowered_sequence(key, elts).written_at(key)
            }
            _ => self.expr(key),
        }
    }

    pub fn slice(&mut self, slice: &'a ExprSlice) -> Code<'a> {
        let mark = self.mark();
        let count = if slice.step.is_some() { 3 } else { 2 };
        for bound in &[&slice.lower, &slice.upper, &slice.step][..count] {
            match bound {
                Some(bound) => self.operand(bound),
                None => self.wait(slice, Code::text("None")),
            }
        }
        let effect = self.effect_since(mark);
        let bounds = self.take(mark);
        self.helper(Rule::Subscript.at(slice), Function::Slice, &bounds).with_effect(effect)
    }

    pub fn kept_subscript(&mut self, subscript: &'a ExprSubscript) -> Code<'a> {
        let object = self.expr(&subscript.value);
        let (object, key) = self.then(object, |this| this.kept_key(&subscript.slice));
        self.patch(subscript, [edit(&*subscript.value, object), edit(&*subscript.slice, key)])
    }

    /// A slice can stay as written only directly in the brackets.
    fn kept_key(&mut self, key: &'a Expr) -> Code<'a> {
        match key {
            Expr::Slice(slice) => self.keep(
                slice,
                [&slice.lower, &slice.upper, &slice.step]
                    .into_iter()
                    .flatten()
                    .map(|bound| &**bound),
            ),
            Expr::Tuple(tuple)
                if !self.on(Rule::Display) && tuple.iter().any(Expr::is_slice_expr) =>
            {
                let parts = |this: &mut Self| {
                    tuple.iter().map(|part| edit(part, this.kept_key(part))).collect::<Vec<_>>()
                };
                match self.attempt(Rule::Subscript.at(tuple), |this| this.in_place(parts)) {
                    Some(parts) => self.patch(tuple, parts),
                    None => self.expr(key),
                }
            }
            _ => self.expr(key),
        }
    }

    /// Evaluates what an annotation without a value evaluates of its target.
    pub(super) fn discard_subscript(&mut self, subscript: &'a ExprSubscript) {
        let at = Rule::Subscript.at(subscript);
        for part in self.object_and_key(subscript) {
            self.discard(at, part);
        }
    }
}
