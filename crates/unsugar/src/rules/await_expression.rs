//! `yield from a` →
//!
//! ```python
//! _delegate = iter(a)
//! _sent = _thrown = None
//! while True:
//!     try:
//!         _yielded = ...  # `throw`, `next` or `send`
//!     except StopIteration as _stop:
//!         _result = _stop.value
//!         break
//!     try:
//!         _sent = yield _yielded
//!     except ...:  # `close` it, or keep the exception to be thrown
//! ```
//!
//! `await a` does the same with `a.__await__()`, in a `def` that stands for the `async def`.

use crate::code::{Code, Jump, Line, Precedence};
use crate::lower::{FrameKind, Lowerer, Opening, Origin, own_statements};
use crate::{Rule, Version};
use ruff_python_ast::{CmpOp, Expr, ExprAwait, ExprYieldFrom, Stmt, StmtFunctionDef};

/// From here, any function can be marked as one that returns a coroutine.
const MARKS_COROUTINES: Version = Version(12);

pub(super) const ASYNCHRONOUS_GENERATOR: &str =
    "an asynchronous generator, whose `yield` and `await` would become one";

impl<'a> Lowerer<'a> {
    /// Whether `def` is a coroutine function that is to become a generator.
    pub fn becomes_generator(&self, def: &StmtFunctionDef) -> bool {
        def.is_async && self.on(Rule::Await) && self.await_obstacle(def).is_none()
    }

    fn await_obstacle(&self, def: &StmtFunctionDef) -> Option<&'static str> {
        let scope = &self.scopes[self.scopes.of(def.range)];
        let awaits_in_header = |stmt: &&Stmt| self.has_in_star_header(stmt, Expr::is_await_expr);
        Some(if scope.yields {
            ASYNCHRONOUS_GENERATOR
        } else if self.is_plain() && scope.lists_variables {
            "this coroutine would see temporaries among its variables"
        } else if own_statements(&def.body).iter().any(awaits_in_header) {
            "this coroutine awaits the types of an `except*`"
        } else {
            return None;
        })
    }

    pub fn warn_if_coroutine_stays(&mut self, def: &StmtFunctionDef) {
        if def.is_async
            && self.on(Rule::Await)
            && let Some(why) = self.await_obstacle(def)
        {
            self.warn(Rule::Await.at(self.layout.header(&def.body)), why);
        }
    }

    /// Whether a statement that `is_async` has to be lowered, since this is no longer a coroutine.
    pub(super) fn must_yield(&self, is_async: bool) -> bool {
        is_async && self.frame.awaits_by_yield
    }

    /// Ends the body of such a generator.
    pub fn ensure_yield(&mut self, at: Origin) {
        if !self.frame.has_yield {
            if !self.last_line().is_some_and(Line::is_jump) {
                self.jump(at, Jump::Return, None);
            }
            self.line(at, "yield  # Never reached, but it makes this a generator.", &[]);
        }
    }

    /// A function whose result asyncio takes for a coroutine, which a bare generator is not.
    /// `types.coroutine` wraps the result only if it cannot see that `function` is a generator.
    pub fn as_coroutine_function(&mut self, at: Origin, function: Code<'a>) -> Code<'a> {
        let function = if function.is_kept() {
            function
        } else {
            self.evaluate_once(at, "function", function)
        };
        let veiled = self.call_standard(at, "functools.partial", &[function]);
        let named = self.call_standard(at, "functools.update_wrapper", &[veiled, function]);
        let start = self.temporary(at, "start");
        self.line(at, "{} = {}  # asyncio takes no bare generator.", &[start, named]);
        let wrapped = self.call_standard(at, "types.coroutine", &[start]);
        match self.targets(MARKS_COROUTINES) {
            true => self.call_standard(at, "inspect.markcoroutinefunction", &[wrapped]),
            false => wrapped,
        }
    }

    pub fn await_expression(&mut self, expr: &'a ExprAwait) -> Code<'a> {
        let at = Rule::Await.at(expr);
        if self.frame.awaits_by_yield {
            let awaitable = self.expr(&expr.value);
            return self.awaited_if(true, at, awaitable);
        }
        if self.on(Rule::Await) && self.frame.kind == FrameKind::Module {
            self.warn(at, "an `await` outside a function, where nothing can yield");
        }
        self.keep(expr, [&*expr.value])
    }

    pub(super) fn awaited_if(&mut self, is_async: bool, at: Origin, value: Code<'a>) -> Code<'a> {
        if !is_async {
            return value;
        }
        if !self.frame.awaits_by_yield {
            return self.template(at, "await {}", &[value]).binding(Precedence::Arithmetic);
        }
        let at = Rule::Await.at(at.range);
        let it = self.save(at, "delegate", value);
        self.when(at, self.call_standard(at, "inspect.isawaitable", &[it]), false, |this| {
            this.fail(at, "TypeError", "object can't be awaited")
        });
        let generator = self.standard("types.GeneratorType");
        self.when(at, self.call_standard(at, "isinstance", &[it, generator]), false, |this| {
            this.set(at, it, this.call_of(at, this.special_method(at, it, "__await__"), &[it]))
        });
        self.delegate(at, it)
    }

    pub fn yield_from(&mut self, expr: &'a ExprYieldFrom) -> Code<'a> {
        let at = Rule::Await.at(expr);
        if self.on(Rule::Await) {
            if !self.scopes.observers.coroutines {
                let iterable = self.expr(&expr.value);
                return self.delegate(at, self.call_standard(at, "iter", &[iterable]));
            }
            self.warn(at, "this `yield from` may be given a coroutine, which `iter` refuses");
        }
        self.keep(expr, [&*expr.value])
    }

    /// As PEP 380 has it.
    pub(super) fn delegate(&mut self, at: Origin, iterator: Code<'a>) -> Code<'a> {
        let (it, none) = (self.evaluate_once(at, "delegate", iterator), Code::text("None"));
        let [sent, thrown] = ["sent", "thrown"].map(|role| self.save(at, role, none));
        let yielded = self.loose(|this| this.temporary(at, "yielded"));
        let result = self.temporary(at, "result");
        let has = |this: &Self, name| this.call_standard(at, "hasattr", &[it, this.quoted(name)]);
        let resume = |this: &mut Self| {
            let is_thrown = this.relation(at, thrown, CmpOp::IsNot, none);
            let steps = [
                (Opening::If(is_thrown), this.method(at, it, "throw", &[thrown])),
                (
                    Opening::Elif(this.relation(at, sent, CmpOp::Is, none)),
                    this.call_standard(at, "next", &[it]),
                ),
                (Opening::Else, this.method(at, it, "send", &[sent])),
            ];
            for (opening, step) in steps {
                this.clause(at, opening, |this| this.set(at, yielded, step));
            }
        };
        self.frame.has_yield = true;
        self.repeat(None, at, Code::text("True"), |this| {
            this.clause(at, Opening::Try, resume);
            this.except(at, "StopIteration", Some("stop"), |this, stop| {
                this.set(at, result, this.dot(at, stop, "value"));
                this.jump(at, Jump::Break, None);
            });
            this.set(at, thrown, none);
            this.clause(at, Opening::Try, |this| this.line(at, "{} = yield {}", &[sent, yielded]));
            this.except(at, "GeneratorExit", None, |this, _| {
                this.when(at, has(this, "close"), true, |this| {
                    this.emit(this.method(at, it, "close", &[]))
                });
                this.jump(at, Jump::Raise, None);
            });
            this.except(at, "BaseException", Some("error"), |this, error| {
                this.when(at, has(this, "throw"), false, |this| this.jump(at, Jump::Raise, None));
                this.set(at, thrown, error);
            });
        });
        result
    }
}
