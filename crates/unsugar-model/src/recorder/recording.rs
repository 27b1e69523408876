//! The steps of one operation, as they come in.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use unsugar_cpython::{
    self as cpython, Call, Class, Object, Observer, Owned, Raised, Result, interpreter, name,
};
use unsugar_record::{Found, Function, Member, Method, Note, Outcome, Step, StepKind, Value};

use super::Named;
use crate::describe::{self, Describer, Reach};

/// Each operation has its own, so threads and tasks cannot mix their steps.
pub struct Recording(Rc<Steps>);

struct Steps {
    /// Those that have begun and not ended, outermost first. The first is the operation.
    open: RefCell<Vec<Step>>,
    reach: Reach,
    /// Roughly the bytes that they take.
    weight: Cell<usize>,
}

// The methods stay out of line: a `Step` is large, and would otherwise take room in every frame
// of a recursion.
impl Recording {
    #[inline(never)]
    pub fn new(function: Function, operands: &[&Object], reach: Reach) -> Recording {
        let steps =
            Steps { open: RefCell::new(Vec::with_capacity(3)), reach, weight: Cell::new(0) };
        steps.open(StepKind::Operation(function), operands);
        Recording(Rc::new(steps))
    }

    /// The whole operation, and roughly the bytes that it takes.
    #[inline(never)]
    pub fn finish(self, result: &Result<Owned>) -> (Step, usize) {
        (self.0.finish(result), self.0.weight.get())
    }

    pub fn value(&self, object: &Object) -> Value {
        self.0.value(object)
    }

    #[inline(always)]
    pub(super) fn add(&self, step: impl FnOnce(&Self) -> Step) {
        self.add_if(|| Some(step(self)));
    }

    #[inline(never)]
    pub(super) fn add_if(&self, step: impl FnOnce() -> Option<Step>) {
        aside_from_error(|_| step()).into_iter().for_each(|step| self.0.append(step));
    }

    #[inline(never)]
    pub(super) fn open(&self, kind: impl FnOnce() -> StepKind, operands: &[&Object]) {
        aside_from_error(|_| self.0.open(kind(), operands));
    }

    #[inline(never)]
    pub(super) fn close(&self, result: &Result<impl Shown>) {
        self.0.append(self.0.finish(result));
    }

    /// Ends the innermost open step, which has no outcome.
    pub(super) fn take(&self) -> Step {
        self.0.take()
    }

    pub(super) fn elide(&self) {
        self.0.open.borrow_mut().last_mut().into_iter().for_each(Step::elide);
    }

    pub(super) fn observer(&self) -> Rc<dyn Observer> {
        self.0.clone()
    }
}

impl Steps {
    fn value(&self, object: &Object) -> Value {
        let mut describer = Describer::new(self.reach);
        let value = describer.value(object);
        self.weight.update(|weight| weight + describer.weight + size_of::<Value>());
        value
    }

    fn open(&self, kind: StepKind, operands: &[&Object]) {
        let step = Step::on(kind, operands.iter().map(|operand| self.value(operand)).collect());
        self.open.borrow_mut().push(step);
    }

    fn take(&self) -> Step {
        self.open.borrow_mut().pop().expect("each step is ended once")
    }

    fn finish(&self, result: &Result<impl Shown>) -> Step {
        let outcome = match result {
            Ok(result) => result.shown(|object| self.value(object)).map(Outcome::Returned),
            Err(Raised) => aside_from_error(|error| Some(Outcome::Raised(self.value(error?)))),
        };
        Step { outcome, ..self.take() }
    }

    fn append(&self, step: Step) {
        // A list of steps has room for at least four.
        self.weight.update(|weight| weight + 2 * size_of::<Step>());
        if let Some(parent) = self.open.borrow_mut().last_mut() {
            parent.push(step);
        }
    }

    /// A frame knows its code but not how that was reached, so the method is found by where it is.
    #[inline(never)]
    fn open_callback(&self, call: Call) {
        let function = describe::definition(&call.code).unwrap_or_default();
        // A lambda or a decorator's wrapper has another name than the method that it is.
        let likely_name =
            if call.arguments.len() == 1 { name!("__hash__") } else { name!("__eq__") };
        let as_method = |name| {
            let method = Method::find(describe::class(call.arguments.first()?.class()), name, 0);
            (method.definition()?.location == function.location).then_some(StepKind::Call(method))
        };
        let method = as_method(function.name.clone()).or_else(|| as_method(likely_name.spelling()));
        self.open(
            method.unwrap_or(StepKind::Callback(function)),
            cpython::collection::borrowed(&call.arguments),
        );
    }
}

impl Observer for Steps {
    fn call(&self, call: Call, run: &mut dyn FnMut() -> Result<Owned>) -> Result<Owned> {
        self.open_callback(call);
        let result = run();
        self.append(self.finish(&result));
        result
    }

    fn missed(&self) {
        let remark = "it may have called Python functions that could not be seen";
        self.append(Step::new(StepKind::Note(Note::Remark(remark))));
    }
}

/// Most of the C API must not be called while an exception is pending.
#[inline]
pub fn aside_from_error<T>(run: impl FnOnce(Option<&Object>) -> T) -> T {
    let pending = cpython::check_pending().err().map(interpreter::catch);
    let result = run(pending.as_deref());
    if let Some(error) = pending {
        let Raised = interpreter::reraise(error);
    }
    result
}

/// `name` as it is found along the MRO of `class`, after `skipped` classes.
#[inline]
pub fn method(class: impl Class, name: &(impl Named + ?Sized), skipped: usize) -> Method {
    Method::find(describe::class(class), name.spelling(), skipped as u16)
}

pub(super) fn lookup(method: Method) -> Step {
    let found = matches!(method.member(), Some(Member::None)).then_some(Found::None);
    Step::new(StepKind::Lookup(method, found))
}

/// What a step returns.
pub trait Shown {
    fn shown(&self, describe: impl FnOnce(&Object) -> Value) -> Option<Value>;
}

impl Shown for Owned {
    fn shown(&self, describe: impl FnOnce(&Object) -> Value) -> Option<Value> {
        Some(describe(self))
    }
}

impl Shown for Option<Owned> {
    fn shown(&self, describe: impl FnOnce(&Object) -> Value) -> Option<Value> {
        self.as_deref().map(describe)
    }
}

impl Shown for bool {
    fn shown(&self, _: impl FnOnce(&Object) -> Value) -> Option<Value> {
        Some(Value::Bool(*self))
    }
}

impl Shown for isize {
    fn shown(&self, _: impl FnOnce(&Object) -> Value) -> Option<Value> {
        Some(Value::Int(*self as i64))
    }
}

impl Shown for () {
    fn shown(&self, _: impl FnOnce(&Object) -> Value) -> Option<Value> {
        Some(Value::None)
    }
}
