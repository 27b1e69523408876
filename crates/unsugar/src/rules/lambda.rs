//! `f(lambda x: a)` →
//!
//! ```python
//! def _lambda0(x):
//!     return a
//! f(_op.rename(_lambda0, "<lambda>"))
//! ```

use crate::code::{Code, Effect};
use crate::lower::{FrameKind, Lowerer, MAX_INDENTS, Opening, Origin, Sink, defaults};
use crate::{Function, Rule};
use ruff_python_ast::ExprLambda;

impl<'a> Lowerer<'a> {
    pub fn lambda(&mut self, lambda: &'a ExprLambda) -> Code<'a> {
        let (at, qualname) = (Rule::Lambda.at(lambda), self.qualified("<lambda>"));
        let inside = self.function_place(lambda.range, qualname);
        let lower_defaults = |this: &mut Self| {
            let mark =
                this.operands(lambda.parameters.iter().flat_map(|parameters| defaults(parameters)));
            (mark, this.effect_since(mark))
        };
        // Finding this out by trying would take time and memory in the square of the depth.
        if self.scopes[inside.scope].height > MAX_INDENTS.into() {
            self.warn(at, "this lambda, whose rewrite would nest deeper than CPython allows");
            let (mark, effect) = lower_defaults(self);
            return self.patch_operands(lambda, mark).with_effect(effect);
        }
        if self.names_are_natural()
            && let Some(kept) = self.kept(at, |this| {
                let (mark, effect) = lower_defaults(this);
                let body =
                    this.in_place(|this| this.in_place_of(inside, |this| this.expr(&lambda.body)))?;
                this.wait(&*lambda.body, body);
                Some(this.patch_operands(lambda, mark).with_effect(effect))
            })
        {
            return kept;
        }
        let (mark, effect) = lower_defaults(self);
        let parameters = match &lambda.parameters {
            Some(parameters) => self.patch_operands(parameters.range, mark),
            None => Code::text(""),
        };
        // Without defaults to evaluate, no program can see when a function is made.
        if effect != Effect::None {
            self.save_operands(at.rule);
        }
        self.save_operands_of_earlier_lines(at);
        let function = self.temporary(at, "lambda");
        let body = self.frame_body(FrameKind::Function, inside, &[], &mut |this| {
            let at = Rule::Lambda.at(&*lambda.body);
            this.restructured(|this| this.deliver(at, &lambda.body, Sink::Return));
        });
        let opening = Opening::Def { is_async: false, name: function, parameters };
        self.push_generated(None, at, opening, body);
        self.renamed_if_seen(at, function, qualname)
    }

    /// Whether the compiler gives what is defined here the `__qualname__` that it must have.
    pub(super) fn names_are_natural(&self) -> bool {
        !matches!(self.frame.kind, FrameKind::Expression | FrameKind::ClassFunction)
            || self.is_plain()
    }

    /// Plain style lets the name of a lambda or comprehension go, unless the file can see it.
    pub(super) fn renamed_if_seen(
        &mut self,
        at: Origin,
        function: Code<'a>,
        qualname: &'a str,
    ) -> Code<'a> {
        let is_seen = !self.is_plain() || self.scopes.observers.names;
        if is_seen { self.renamed(at, function, qualname) } else { function }
    }

    pub(super) fn renamed(
        &mut self,
        at: Origin,
        function: Code<'a>,
        qualname: &'a str,
    ) -> Code<'a> {
        if self.is_plain() {
            let name = qualname.rsplit('.').next().unwrap_or(qualname);
            self.without_saving(|this| {
                this.set_dot(at, function, "__name__", this.quoted(name));
                this.set_dot(at, function, "__qualname__", this.quoted(qualname));
                if this.scopes.observers.code_names {
                    let keyword = this.template(at, "co_name={}", &[this.quoted(name)]);
                    let code = this.dot(at, function, "__code__");
                    this.set_dot(
                        at,
                        function,
                        "__code__",
                        this.method(at, code, "replace", &[keyword]),
                    );
                }
            });
            return function;
        }
        self.helper(at, Function::Rename, &[function, self.quoted(qualname)])
            .with_effect(Effect::None)
    }
}
