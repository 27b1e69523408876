//! Sugar that an expansion uses itself. Each is syntax while its rule is off, and otherwise a call
//! of the standard library, which no runtime of the user's sees.

use super::{Lowerer, Opening, Origin};
use crate::Rule;
use crate::code::{Code, Effect, Jump, Precedence};
use ruff_python_ast::CmpOp;

impl<'a> Lowerer<'a> {
    /// `function(arguments)`
    pub fn call_of(&self, at: Origin, function: Code<'a>, arguments: &[Code<'a>]) -> Code<'a> {
        let function = self.tight(at, function, Precedence::Primary);
        self.template(at, "{}({})", &[function, self.list(arguments)])
    }

    /// `object.name`
    pub fn dot(&self, at: Origin, object: Code<'a>, name: &'a str) -> Code<'a> {
        if self.on(Rule::Attribute) {
            return self.call_standard(at, "getattr", &[object, self.quoted(name)]);
        }
        self.template(at, "{}.{}", &[self.tight(at, object, Precedence::Primary), Code::text(name)])
    }

    /// `object.name = value`, where either can be evaluated first.
    pub fn set_dot(&mut self, at: Origin, object: Code<'a>, name: &'a str, value: Code<'a>) {
        match self.on(Rule::Attribute) {
            true => {
                self.emit(self.call_standard(at, "setattr", &[object, self.quoted(name), value]))
            }
            false => self.set(at, self.dot(at, object, name), value),
        }
    }

    /// `object.name(arguments)`
    pub fn method(
        &self,
        at: Origin,
        object: Code<'a>,
        name: &'a str,
        arguments: &[Code<'a>],
    ) -> Code<'a> {
        self.call_of(at, self.dot(at, object, name), arguments)
    }

    /// `type(object).name`
    pub fn special_method(&self, at: Origin, object: Code<'a>, name: &'a str) -> Code<'a> {
        self.dot(at, self.call_standard(at, "type", &[object]), name)
    }

    /// `object[key]`
    pub fn index(&self, at: Origin, object: Code<'a>, key: Code<'a>) -> Code<'a> {
        match self.on(Rule::Subscript) {
            true => self.call_standard(at, "operator.getitem", &[object, key]),
            false => self.template(at, "{}[{}]", &[object, key]),
        }
    }

    /// `start:stop`, as the key of [`Self::index`].
    pub fn span(&self, at: Origin, start: Code<'a>, stop: Option<Code<'a>>) -> Code<'a> {
        match self.on(Rule::Subscript) {
            true => self.call_standard(at, "slice", &[start, stop.unwrap_or(Code::text("None"))]),
            false => self.template(at, "{}:{}", &[start, stop.unwrap_or(Code::text(""))]),
        }
    }

    /// `object[key] = value`, where `value` can be evaluated first or last.
    pub fn set_index(&mut self, at: Origin, object: Code<'a>, key: Code<'a>, value: Code<'a>) {
        match self.on(Rule::Subscript) {
            true => self.emit(self.call_standard(at, "operator.setitem", &[object, key, value])),
            false => self.set(at, self.index(at, object, key), value),
        }
    }

    /// `del object[key]`
    pub fn delete_index(&mut self, at: Origin, object: Code<'a>, key: Code<'a>) {
        match self.on(Rule::Subscript) {
            true => self.emit(self.call_standard(at, "operator.delitem", &[object, key])),
            false => self.line(at, "del {}", &[self.index(at, object, key)]),
        }
    }

    /// `(a, b)`
    pub fn tuple(&self, at: Origin, items: &[Code<'a>]) -> Code<'a> {
        let tuple = match (self.on(Rule::Display), items) {
            (true, []) => self.call_standard(at, "tuple", &[]),
            (true, _) => self.call_of(at, self.tuple_function(), items),
            (false, [_]) => self.template(at, "({},)", items),
            (false, _) => self.template(at, "({})", &[self.list(items)]),
        };
        tuple.with_effect(items.iter().map(|item| item.effect).max().unwrap_or(Effect::None))
    }

    /// `left op right`, for operands that give a bool.
    pub fn relation(&self, at: Origin, left: Code<'a>, op: CmpOp, right: Code<'a>) -> Code<'a> {
        let (rule, function) = match op {
            CmpOp::Is => (Rule::Identity, "operator.is_"),
            CmpOp::IsNot => (Rule::Identity, "operator.is_not"),
            CmpOp::Eq => (Rule::Comparison, "operator.eq"),
            CmpOp::Lt => (Rule::Comparison, "operator.lt"),
            CmpOp::Gt => (Rule::Comparison, "operator.gt"),
            CmpOp::GtE => (Rule::Comparison, "operator.ge"),
            _ => unreachable!("no expansion uses {op}"),
        };
        if self.on(rule) {
            return self.call_standard(at, function, &[left, right]);
        }
        let kept = self.template(at, "{} {} {}", &[left, Code::text(op.as_str()), right]);
        kept.binding(Precedence::Comparison)
    }

    /// `len(object) op length`
    pub fn has_length(&self, at: Origin, object: Code<'a>, op: CmpOp, length: usize) -> Code<'a> {
        self.relation(at, self.call_standard(at, "len", &[object]), op, self.number(length))
    }

    /// `not test`
    pub fn opposite(&self, at: Origin, test: Code<'a>) -> Code<'a> {
        if self.on(Rule::Not) {
            return self.call_standard(at, "operator.not_", &[test]);
        }
        self.template(at, "not {}", &[self.tight(at, test, Precedence::Not)])
            .binding(Precedence::Not)
    }

    /// `raise class("message")`
    pub fn fail(&mut self, at: Origin, class: &'a str, message: &str) {
        let error = self.call_standard(at, class, &[self.quoted(self.concat(message, ""))]);
        self.jump(at, Jump::Raise, Some(error));
    }

    /// `except class:`, or with a temporary in the `role`, `except class as _role:`
    pub fn except(
        &mut self,
        at: Origin,
        class: &'a str,
        role: Option<&'a str>,
        body: impl FnOnce(&mut Self, Code<'a>),
    ) {
        self.borrowing_names(|this| {
            let name = role.map(|role| this.loose(|this| this.temporary(at, role)));
            let opening = Opening::Except { class: this.standard(class), name };
            this.clause(at, opening, |this| body(this, name.unwrap_or(Code::text("None"))));
        });
    }

    /// `for _role in iterable:`
    pub fn for_each(
        &mut self,
        at: Origin,
        role: &'a str,
        iterable: Code<'a>,
        body: impl FnOnce(&mut Self, Code<'a>),
    ) {
        let target = self.loose(|this| this.temporary(at, role));
        if !self.on(Rule::For) {
            let opening = Opening::For { is_async: false, target, iterable };
            return self.clause(at, opening, |this| body(this, target));
        }
        let iterator = self.save(at, "iterator", self.call_standard(at, "iter", &[iterable]));
        self.repeat(None, at, Code::text("True"), |this| {
            let next = this.call_standard(at, "next", &[iterator]);
            this.clause(at, Opening::Try, |this| this.set(at, target, next));
            this.except(at, "StopIteration", None, |this, _| this.jump(at, Jump::Break, None));
            body(this, target);
        });
    }
}
