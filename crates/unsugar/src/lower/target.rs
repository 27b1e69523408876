//! Assignment to any target, and its deletion.

use super::{Lowerer, Origin, edit};
use crate::Rule;
use crate::code::Code;
use ruff_python_ast::Expr;
use ruff_text_size::Ranged;

/// The targets inside one that unpacks.
pub(crate) fn parts(target: &Expr) -> Option<&[Expr]> {
    match target {
        Expr::Tuple(tuple) => Some(&tuple.elts),
        Expr::List(list) => Some(&list.elts),
        _ => None,
    }
}

/// What stands after a `for` or an `as`.
#[derive(Clone, Copy)]
pub(crate) enum Receiver<'a> {
    Target(Code<'a>),
    /// The block starts by assigning it to the target.
    Temporary(&'a str, &'a Expr),
}

impl<'a> Receiver<'a> {
    pub fn code(self) -> Code<'a> {
        match self {
            Self::Target(target) => target,
            Self::Temporary(name, _) => Code::text(name),
        }
    }
}

impl<'a> Lowerer<'a> {
    /// `target` as a target still, unless it needs calls or statements.
    pub fn kept_target(&mut self, target: &'a Expr) -> Option<Code<'a>> {
        let rule = match target {
            Expr::Name(name) => return (!self.is_mapped(&name.id)).then(|| self.variable(name)),
            Expr::Attribute(_) => Rule::Attribute,
            Expr::Subscript(_) => Rule::Subscript,
            _ => Rule::Assignment,
        };
        self.kept(rule.at(target), |this| this.in_place(|this| this.target_as_written(target))?)
    }

    /// What a header can bind for `target`: that itself, or else a temporary in that `role`.
    pub fn receiver(&mut self, target: &'a Expr, role: &'a str) -> Receiver<'a> {
        match self.kept_target(target) {
            Some(kept) => Receiver::Target(kept),
            None => Receiver::Temporary(self.fresh_name(role), target),
        }
    }

    /// Passes on to its target what a temporary has received.
    pub fn receive(&mut self, at: Origin, receiver: Receiver<'a>) {
        if let Receiver::Temporary(name, target) = receiver {
            self.step(at, |this| {
                let value = this.adopt(at, name);
                this.assign(at, target, value);
            });
        }
    }

    fn target_as_written(&mut self, target: &'a Expr) -> Option<Code<'a>> {
        let inner = match target {
            Expr::Attribute(attribute) => return Some(self.keep(target, [&*attribute.value])),
            Expr::Subscript(subscript) => return Some(self.kept_subscript(subscript)),
            Expr::Starred(starred) => std::slice::from_ref(&*starred.value),
            _ => parts(target)?,
        };
        let edits: Option<Vec<_>> =
            inner.iter().map(|part| Some(edit(part, self.kept_target(part)?))).collect();
        Some(self.patch(target, edits?))
    }

    /// Assigns `value`, which is evaluated before any part of `target`.
    pub fn assign(&mut self, at: Origin, target: &'a Expr, value: Code<'a>) {
        match (self.kept_target(target), target) {
            (Some(kept), _) => self.set(at, kept, value),
            (None, Expr::Attribute(attribute)) if self.on(Rule::Attribute) => {
                self.set_attribute(attribute, value)
            }
            (None, Expr::Subscript(subscript)) if self.on(Rule::Subscript) => {
                self.set_item(subscript, value)
            }
            (None, Expr::Attribute(_) | Expr::Subscript(_)) => {
                let (value, kept) = self.then(value, |this| this.target_as_written(target));
                kept.into_iter().for_each(|kept| self.set(at, kept, value));
            }
            (None, Expr::Name(name)) => self.store(at, &name.id, value),
            (None, _) => self.unpack(target, parts(target).unwrap_or_default(), value),
        }
        self.bind(target);
    }

    pub fn delete_target(&mut self, target: &'a Expr) {
        let at = Rule::Assignment.at(target);
        let kept = match target {
            Expr::Attribute(attribute) if self.on(Rule::Attribute) => {
                return self.delete_attribute(attribute);
            }
            Expr::Subscript(subscript) if self.on(Rule::Subscript) => {
                return self.delete_item(subscript);
            }
            Expr::Attribute(_) | Expr::Subscript(_) => self.target_as_written(target),
            Expr::Name(name) if self.is_mapped(&name.id) => return self.erase(at, &name.id),
            Expr::Name(_) => Some(Code::source(target.range())),
            _ => {
                return parts(target)
                    .unwrap_or_default()
                    .iter()
                    .for_each(|part| self.delete_target(part));
            }
        };
        kept.into_iter().for_each(|kept| self.line(at, "del {}", &[kept]));
    }
}
