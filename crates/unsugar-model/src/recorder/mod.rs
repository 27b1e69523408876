//! The recorder. Every protocol takes one, and tells it what it does.
//!
//! [`Off`] has no size and its methods are empty, so that the compiler removes every trace of it.

mod recording;
mod site;

use unsugar_cpython::{self as cpython, Class, Name, Object, Raised, Result};
use unsugar_record::{Function, Misfit, Note, Resort, SmolStr, Step, StepKind};

pub use recording::{Recording, Shown, aside_from_error, method};
pub use site::{Sink, at, set_sink};

#[derive(Clone, Copy)]
pub struct Off;

impl Recorder for Off {
    #[inline(always)]
    fn recording(&self) -> Option<&Recording> {
        None
    }
}

impl Recorder for &Recording {
    #[inline(always)]
    fn recording(&self) -> Option<&Recording> {
        Some(self)
    }
}

pub trait Recorder: Copy {
    fn recording(&self) -> Option<&Recording>;

    /// Adds a step that has no steps of its own.
    #[inline(always)]
    fn add(self, step: impl FnOnce(&Recording) -> Step) {
        if let Some(recording) = self.recording() {
            recording.add(step);
        }
    }

    /// Adds a step that holds those which `run` adds, and its outcome.
    #[inline(always)]
    fn nest<T: Shown>(
        self,
        kind: impl FnOnce() -> StepKind,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(recording) = self.recording() else {
            return run();
        };
        recording.open(kind, operands);
        let result = run();
        recording.close(&result);
        result
    }

    /// The steps that `run` adds, in place of adding them.
    #[inline(always)]
    fn apart<T>(self, run: impl FnOnce() -> T) -> (T, Vec<Step>) {
        let Some(recording) = self.recording() else {
            return (run(), Vec::new());
        };
        recording.open(|| StepKind::End, &[]);
        (run(), recording.take().steps)
    }

    #[inline(always)]
    fn note(self, remark: &'static str) {
        self.add(|_| Step::new(StepKind::Note(Note::Remark(remark))));
    }

    #[inline(always)]
    fn misfit(self, misfit: impl FnOnce(&Recording) -> Misfit) {
        self.add(|recording| Step::new(StepKind::Note(Note::Misfit(misfit(recording)))));
    }

    #[inline(always)]
    fn fallback(self, resort: Resort) {
        self.add(|_| Step::new(StepKind::Fallback(resort)));
    }

    /// `name` is looked for along the MRO of `class`.
    #[inline(always)]
    fn lookup(self, class: impl Class, name: &impl Named) {
        self.add(|_| recording::lookup(method(class, name, 0)));
    }

    /// The same, only if it is not there. A missing slot may be a method that is asked later.
    #[inline(always)]
    fn absent(self, class: impl Class, name: &Name) {
        if let Some(recording) = self.recording() {
            recording.add_if(|| {
                Some(method(class, name, 0))
                    .filter(|it| it.position.is_none())
                    .map(recording::lookup)
            });
        }
    }

    /// If `class` has the method `name`, it is passed over.
    #[inline(always)]
    fn skip(self, class: impl Class, name: &Name, reason: &'static str) {
        if let Some(recording) = self.recording() {
            let found = || Some(method(class, name, 0)).filter(|it| it.position.is_some());
            recording.add_if(|| Some(Step::new(StepKind::Skip(found()?, reason))));
        }
    }

    /// `run` calls the method `name` of `class`.
    #[inline(always)]
    fn call<T: Shown>(
        self,
        class: impl Class,
        name: &Name,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.nest(|| StepKind::Call(method(class, name, 0)), operands, run)
    }

    /// `run` calls the built-in method `name` of the first of `operands`.
    #[inline(always)]
    fn leaf<T: Shown>(
        self,
        name: &Name,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if self.recording().is_none() {
            return run();
        }
        let found = method(operands[0].class(), name, 0);
        self.add(|_| recording::lookup(found.clone()));
        let may_call_back = !operands.iter().all(|operand| is_scalar(operand));
        self.nest(|| StepKind::Call(found), operands, || self.observe_if(may_call_back, run))
    }

    /// Adds a step for each Python function that the built-in code in `run` calls back.
    #[inline(always)]
    fn observe_if<T>(self, wanted: bool, run: impl FnOnce() -> T) -> T {
        match self.recording() {
            Some(recording) if wanted => cpython::observed(recording.observer(), run),
            _ => run(),
        }
    }

    /// Counts one step as left out.
    #[inline(always)]
    fn elide(self) {
        if let Some(recording) = self.recording() {
            recording.elide();
        }
    }

    /// `run` is another protocol, which this one stands on.
    #[inline(always)]
    fn operation<T: Shown>(
        self,
        function: Function,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.nest(|| StepKind::Operation(function), operands, run)
    }

    /// Catches the pending exception for good.
    #[inline(always)]
    fn swallow(self, error: Raised) {
        if let Err(error) = self.nest::<()>(|| StepKind::Swallowed, &[], || Err(error)) {
            error.clear();
        }
    }
}

/// The name of a method or an attribute.
pub trait Named {
    fn spelling(&self) -> SmolStr;
}

impl Named for Name {
    #[inline(always)]
    fn spelling(&self) -> SmolStr {
        SmolStr::new_static(self.as_str())
    }
}

impl Named for Object {
    fn spelling(&self) -> SmolStr {
        crate::describe::name_of(self)
    }
}

/// Whether it is a number or a string of a built-in type, whose methods run no other code.
#[inline(always)]
pub fn is_scalar(object: &Object) -> bool {
    use unsugar_cpython::Type;
    [Type::int(), Type::float(), Type::str(), Type::bool()]
        .iter()
        .any(|plain| plain.is(object.class()))
}
