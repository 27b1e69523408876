//! `a, b = c` →
//!
//! ```python
//! _items0 = _op.unpack(c, 2)
//! a = _op.item(_items0, 0)
//! b = _op.item(_items0, 1)
//! ```

use crate::code::{Code, Edit, Effect, Kind, Precedence};
use crate::lower::{Lowerer, Origin, Sink, edit, is_literal, parts};
use crate::scope::LAZY_ANNOTATIONS;
use crate::{Function, Rule};
use ruff_python_ast::{CmpOp, Expr, ExprName, StmtAnnAssign, StmtAssign, StmtDelete};
use ruff_text_size::Ranged;

/// How many targets take the items of an iterable, and which of them has a star.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub count: usize,
    pub star: Option<usize>,
}

impl<'a> Lowerer<'a> {
    pub fn assignment(&mut self, stmt: &'a StmtAssign) {
        let at = Rule::Assignment.at(stmt);
        match (&stmt.targets[..], &*stmt.value) {
            ([Expr::Name(name)], Expr::If(_)) if self.on(Rule::Conditional) => {
                self.deliver(at, &stmt.value, Sink::Variable(self.variable(name)));
            }
            ([target], Expr::Tuple(values))
                if self.on(Rule::Assignment) && pairs_up(target, &values.elts) =>
            {
                self.assign_each(at, parts(target).unwrap_or_default(), &values.elts);
            }
            (targets, value) => {
                let code = self.expr(value);
                match self.kept_targets(targets) {
                    Some(mut edits) => {
                        edits.push(edit(value, code));
                        self.emit(self.patch(stmt, edits));
                    }
                    None => self.assign_all(at, targets, value, code),
                }
            }
        }
        stmt.targets.iter().for_each(|target| self.bind(target));
    }

    fn kept_targets(&mut self, targets: &'a [Expr]) -> Option<Vec<Edit<'a>>> {
        if targets.len() > 1 && self.on(Rule::Assignment) {
            return None;
        }
        targets.iter().map(|target| Some(edit(target, self.kept_target(target)?))).collect()
    }

    /// `a = b = value`
    fn assign_all(&mut self, at: Origin, targets: &'a [Expr], value: &Expr, mut code: Code<'a>) {
        // Unpacking into the variable that is the value would change it for the next target.
        let is_safe = is_literal(value)
            || matches!(code.kind, Kind::Text(_))
            || targets.iter().all(Expr::is_name_expr);
        if targets.len() > 1 && !(code.is_stable() && is_safe) {
            code = self.save(at, "value", code);
        }
        targets.iter().for_each(|target| self.assign(at, target, code));
    }

    /// `a, b = c, d` needs no tuple.
    fn assign_each(&mut self, at: Origin, targets: &'a [Expr], values: &'a [Expr]) {
        let is_target = |name: &ExprName| {
            targets.iter().any(|target| {
                target.as_name_expr().map_or(parts(target).is_some(), |target| target.id == name.id)
            })
        };
        let mut codes = Vec::new();
        for value in values {
            let code = self.expr(value);
            let can_wait = match value {
                Expr::Name(name) => code.is_stable() && !is_target(name),
                _ => is_literal(value) || matches!(code.kind, Kind::Text(_)),
            };
            codes.push(if can_wait { code } else { self.save(at, "value", code) });
        }
        targets.iter().zip(codes).for_each(|(target, code)| self.assign(at, target, code));
    }

    pub fn unpack(&mut self, target: &Expr, parts: &'a [Expr], value: Code<'a>) {
        let at = Rule::Assignment.at(target);
        let shape =
            Shape { count: parts.len(), star: parts.iter().position(Expr::is_starred_expr) };
        let items = self.unpacked(at, value, shape);
        // The interpreter takes the tuple apart faster than calls of `item` can.
        if self.is_only_run()
            && !self.is_plain()
            && let Some(names) = self.variables(parts)
        {
            return self.line(at, "[{}] = {}", &[self.list(&names), items]);
        }
        let items = self.save(at, "items", items);
        if self.is_plain() {
            self.check_length(at, items, shape);
        }
        for (index, part) in parts.iter().map(unstarred).enumerate() {
            self.assign(Rule::Assignment.at(part), part, self.item(at, items, shape, index));
        }
    }

    /// `None` unless each target is a variable, starred or not.
    fn variables(&self, targets: &'a [Expr]) -> Option<Vec<Code<'a>>> {
        targets
            .iter()
            .map(|target| Some(self.variable(unstarred(target).as_name_expr()?)))
            .collect()
    }

    fn check_length(&mut self, at: Origin, items: Code<'a>, Shape { count, star }: Shape) {
        let mut refuse = |op, count: usize, problem| {
            let least = if star.is_some() { "at least " } else { "" };
            let message = format!("{problem} values to unpack (expected {least}{count})");
            let test = self.has_length(at, items, op, count);
            self.when(at, test, true, |this| this.fail(at, "ValueError", &message));
        };
        if count > usize::from(star.is_some()) {
            refuse(CmpOp::Lt, count - usize::from(star.is_some()), "not enough");
        }
        if star.is_none() {
            refuse(CmpOp::Gt, count, "too many");
        }
    }

    /// The items of `value`, from which [`Self::item`] takes those for each target.
    pub(super) fn unpacked(&self, at: Origin, value: Code<'a>, shape: Shape) -> Code<'a> {
        let Shape { count, star } = shape;
        if self.is_plain() {
            // One more shows that there are too many, even if they never end.
            let items = match star {
                None => {
                    self.call_standard(at, "itertools.islice", &[value, self.number(count + 1)])
                }
                Some(_) => self.call_standard(at, "iter", &[value]),
            };
            return self.call_standard(at, "list", &[items]);
        }
        match star {
            None => self.operation(at, Function::Unpack, &[value, self.number(count)]),
            Some(star) => self.operation(
                at,
                Function::UnpackStar,
                &[value, self.number(star), self.number(count - star - 1)],
            ),
        }
    }

    pub(super) fn item(&self, at: Origin, items: Code<'a>, shape: Shape, index: usize) -> Code<'a> {
        let from_end = |index: usize| self.number(index as isize - shape.count as isize);
        let item = match shape.star {
            _ if !self.is_plain() => match self.is_only_run() {
                true => self.template(at, "{}[{}]", &[items, self.number(index)]),
                false => self.helper(at, Function::Item, &[items, self.number(index)]),
            },
            Some(star) if index > star => self.index(at, items, from_end(index)),
            Some(star) if index == star => {
                let stop = (star + 1 < shape.count).then(|| from_end(star + 1));
                self.index(at, items, self.span(at, self.number(star), stop))
            }
            _ => self.index(at, items, self.number(index)),
        };
        item.with_effect(Effect::None)
    }

    pub fn delete_statement(&mut self, stmt: &'a StmtDelete) {
        match self.kept_targets(&stmt.targets) {
            Some(edits) => self.emit(self.patch(stmt, edits)),
            None => stmt.targets.iter().for_each(|target| self.delete_target(target)),
        }
    }

    pub fn annotated_assignment(&mut self, stmt: &'a StmtAnnAssign) {
        let at = Rule::Assignment.at(stmt);
        let value = stmt.value.as_deref().map(|value| edit(value, self.expr(value)));
        match (self.kept_target(&stmt.target), value, &*stmt.target) {
            (Some(target), ..) => {
                self.emit(self.patch(stmt, value.into_iter().chain([edit(&*stmt.target, target)])));
                return value.into_iter().for_each(|_| self.bind(&stmt.target));
            }
            (None, Some(value), target) => self.assign(at, target, value.code),
            (None, None, Expr::Subscript(subscript)) => self.discard_subscript(subscript),
            (None, None, target) => {
                let object =
                    target.as_attribute_expr().map(|attribute| self.expr(&attribute.value));
                object.into_iter().for_each(|object| self.discard(at, object));
            }
        }
        self.annotate_in_namespace(stmt);
        // A module or class evaluates the annotation, and gains `__annotations__`. A name in
        // parentheses is a target that does that and no more.
        if !self.frame.is_function()
            && (!self.targets(LAZY_ANNOTATIONS) || self.scopes.postpones_annotations)
        {
            self.line(
                at,
                "(_): {}",
                &[Code::source(stmt.annotation.range()).binding(Precedence::of(&stmt.annotation))],
            );
        }
    }
}

fn unstarred(target: &Expr) -> &Expr {
    target.as_starred_expr().map_or(target, |starred| &starred.value)
}

fn pairs_up(target: &Expr, values: &[Expr]) -> bool {
    parts(target).is_some_and(|targets| {
        targets.len() == values.len() && !targets.iter().chain(values).any(Expr::is_starred_expr)
    })
}
