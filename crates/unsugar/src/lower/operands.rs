//! Keeps the order of evaluation when an operand needs statements.
//!
//! An operand waits on a stack while those to its right are lowered. Before any statement is
//! emitted, everything that waits is saved in temporaries, from left to right.

use super::{Lowerer, Origin, edit};
use crate::code::{Code, Edit, Effect, Line, Role, Simple};
use crate::{Function, Rule};
use ruff_python_ast::Expr;
use ruff_text_size::{Ranged, TextRange};

#[derive(Default)]
pub(super) struct Operands<'a> {
    waiting: Vec<Waiting<'a>>,
    /// The first `saved` of them have been evaluated.
    saved: usize,
}

struct Waiting<'a> {
    /// The source that it replaces.
    range: TextRange,
    code: Code<'a>,
    /// For `*iterable`, which is unpacked in its turn.
    iterable: Option<&'a Code<'a>>,
    temporary: Option<&'a Code<'a>>,
}

impl<'a> Operands<'a> {
    pub fn checkpoint(&self) -> (usize, usize) {
        (self.waiting.len(), self.saved)
    }

    pub fn rewind(&mut self, (waiting, saved): (usize, usize)) {
        self.waiting.truncate(waiting);
        self.saved = saved;
    }

    /// Until the next `rewind`, statements leave what waits now unevaluated.
    pub fn set_aside(&mut self) {
        self.saved = self.waiting.len();
    }

    fn since(&self, mark: Mark) -> impl ExactSizeIterator<Item = Edit<'a>> {
        self.waiting.iter().enumerate().skip(mark.0).map(|(index, waiting)| {
            let temporary = waiting.temporary.filter(|_| index < self.saved);
            Edit { range: waiting.range, code: *temporary.unwrap_or(&waiting.code) }
        })
    }

    fn pop_to(&mut self, mark: Mark) {
        self.waiting.truncate(mark.0);
        self.saved = self.saved.min(mark.0);
    }
}

/// Where the operands of one construct start.
#[derive(Clone, Copy)]
pub(crate) struct Mark(usize);

impl Mark {
    pub fn after(self, count: usize) -> Self {
        Self(self.0 + count)
    }
}

impl<'a> Lowerer<'a> {
    pub fn mark(&self) -> Mark {
        Mark(self.operands.waiting.len())
    }

    /// Adds an operand that is lowered already, in the place of `node`.
    pub fn wait(&mut self, node: impl Ranged, code: Code<'a>) {
        self.operands.waiting.push(Waiting {
            range: node.range(),
            code,
            iterable: None,
            temporary: None,
        });
    }

    /// Lowers the next operand, which may be starred.
    pub fn operand(&mut self, expr: &'a Expr) {
        let Expr::Starred(starred) = expr else {
            let code = self.expr(expr);
            return self.wait(expr, code);
        };
        let iterable = self.expr(&starred.value);
        let code = self.patch(expr, [edit(&*starred.value, iterable)]);
        let iterable = Some(&*self.arena.alloc(iterable));
        self.operands.waiting.push(Waiting {
            range: expr.range(),
            code,
            iterable,
            temporary: None,
        });
    }

    pub fn operands(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Mark {
        let mark = self.mark();
        exprs.into_iter().for_each(|expr| self.operand(expr));
        mark
    }

    /// The operands since `mark`, to be used at once and in order.
    pub fn take(&mut self, mark: Mark) -> Vec<Code<'a>> {
        let codes = self.operands.since(mark).map(|edit| edit.code).collect();
        self.operands.pop_to(mark);
        codes
    }

    pub fn take_array<const N: usize>(&mut self, mark: Mark) -> [Code<'a>; N] {
        let mut codes = [Code::text(""); N];
        codes.iter_mut().zip(self.operands.since(mark)).for_each(|(code, edit)| *code = edit.code);
        self.operands.pop_to(mark);
        codes
    }

    pub fn take_edits(&mut self, mark: Mark) -> Vec<Edit<'a>> {
        let edits = self.operands.since(mark).collect();
        self.operands.pop_to(mark);
        edits
    }

    /// The source of `node` with the operands since `mark` in their places.
    pub fn patch_operands(&mut self, node: impl Ranged, mark: Mark) -> Code<'a> {
        let code = self.patch(node, self.operands.since(mark));
        self.operands.pop_to(mark);
        code
    }

    /// The most that any operand since `mark` can do.
    pub fn effect_since(&self, mark: Mark) -> Effect {
        self.operands.since(mark).map(|edit| edit.code.effect).max().unwrap_or(Effect::None)
    }

    /// `node` as written, with its `children` lowered.
    pub fn keep(
        &mut self,
        node: impl Ranged,
        children: impl IntoIterator<Item = &'a Expr>,
    ) -> Code<'a> {
        let mark = self.operands(children);
        self.patch_operands(node, mark)
    }

    /// Lowers something that is evaluated after `first`, and returns both.
    pub fn then<T>(
        &mut self,
        first: Code<'a>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> (Code<'a>, T) {
        let mark = self.mark();
        self.wait(first.range, first);
        let second = lower(self);
        let first = self.operands.since(mark).next().map_or(first, |edit| edit.code);
        self.operands.pop_to(mark);
        (first, second)
    }

    pub fn pair(&mut self, left: &'a Expr, right: &'a Expr) -> [Code<'a>; 2] {
        let left = self.expr(left);
        self.then(left, |this| this.expr(right)).into()
    }

    /// Evaluates everything that waits.
    pub fn save_operands(&mut self, rule: Rule) {
        while let Some(waiting) = self.operands.waiting.get(self.operands.saved) {
            let (at, code, iterable) = (rule.at(waiting.range), waiting.code, waiting.iterable);
            let temporary = (code.effect != Effect::None).then(|| {
                let saved = match iterable {
                    Some(iterable) => {
                        let items =
                            self.save_now(at, self.helper(at, Function::Spread, &[*iterable]));
                        self.template(at, "*{}", &[items])
                    }
                    None => self.save_now(at, code),
                };
                &*self.arena.alloc(saved)
            });
            self.operands.waiting[self.operands.saved].temporary = temporary;
            self.operands.saved += 1;
        }
    }

    /// Emits statements that no operand could notice, and leaves those that wait unevaluated.
    pub fn without_saving<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let operands = self.operands.checkpoint();
        self.operands.set_aside();
        let result = lower(self);
        self.operands.rewind(operands);
        result
    }

    /// Evaluates everything that waits, if a debugger would otherwise come to `at` before an earlier line.
    pub fn save_operands_of_earlier_lines(&mut self, at: Origin) {
        let first = self.operands.waiting.get(self.operands.saved).map(|it| it.range.start());
        let is_earlier =
            |first| first < at.range.start() && !self.layout.on_same_line(first, at.range.start());
        if self.is_only_run() && first.is_some_and(is_earlier) {
            self.save_operands(at.rule);
        }
    }

    fn save_now(&mut self, at: Origin, value: Code<'a>) -> Code<'a> {
        let temporary = self.temporary(at, self.role_of_operand(value));
        let code = self.template(at, "{} = {}", &[temporary, value]);
        self.output.lines.push(Line::Simple(Simple { code, role: Role::Plain, tail: None }));
        temporary.written_at(value.written)
    }
}
