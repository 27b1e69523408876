//! A union as the class that `functools.singledispatch` registers, which came in 3.11.
//!
//! | Before | After |
//! |---|---|
//! | `show.register(int \| str)` | `_op.register(show, int \| str)` |
//! | `@show.register`, on `def _(x: int \| str)` | `@_op.register(show)` |
//!
//! <https://docs.python.org/3/library/functools.html#functools.singledispatch>

use super::bindings::Meaning;
use super::looks::alternatives;
use super::walk::Porter;
use crate::Version;
use ruff_python_ast::{Expr, ExprCall, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange, TextSize};

const DISPATCH_ON_UNIONS: Version = Version(11);

impl<'a> Porter<'a> {
    pub fn registration_by_annotation(&mut self, def: &'a StmtFunctionDef) {
        let Some(class) = def.parameters.iter().find_map(|it| it.annotation()) else { return };
        for method in def.decorator_list.iter().map(|it| &it.expression) {
            self.register(method, class, method.end(), ")");
        }
    }

    pub fn registration(&mut self, call: &'a ExprCall) {
        if let Some(class) = call.arguments.args.first()
            && call.start() == call.func.start()
        {
            self.register(&call.func, class, call.arguments.start() + TextSize::of('('), ", ");
        }
    }

    /// Puts `closing` in the place of the text from the dot of `method` up to `end`.
    fn register(&mut self, method: &'a Expr, class: &'a Expr, end: TextSize, closing: &str) {
        if let Expr::Attribute(method) = method
            && method.attr.as_str() == "register"
            && self.runs_before(DISPATCH_ON_UNIONS)
            && ["singledispatch", "singledispatchmethod"]
                .iter()
                .any(|it| self.bindings.mentions(it))
            && self.is_union(class)
        {
            let (call, dot) =
                (self.helper("register") + "(", self.operator_after(&method.value, '.'));
            self.edits.insert(method.start(), call);
            self.edits.replace(TextRange::new(dot.start(), end), closing);
        }
    }

    fn is_union(&self, class: &'a Expr) -> bool {
        let has_bar = |expr| alternatives(expr).len() > 1;
        let mut bindings =
            class.as_name_expr().into_iter().flat_map(|it| self.bindings.of(self.variable(&it.id)));
        has_bar(class)
            || self.is_made_by(class, &["Optional", "Union"])
            || bindings.any(|it| matches!(it.meaning, Meaning::Value(value) if has_bar(value)))
    }
}
