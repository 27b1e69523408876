//! The recorder. Every protocol takes one, and tells it what it does.
//!
//! [`Off`] has no size and its methods are empty, so that the compiler removes every trace of it.

mod recording;
mod site;

use std::rc::Rc;

use unsugar_cpython::{self as cpython, Class, Name, Object, Owned, Raised, Result, boolean, none};
use unsugar_report::{Step, StepKind};

pub use recording::{Recording, method_step, values};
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
    fn add(self, step: impl FnOnce() -> Step) {
        if let Some(recording) = self.recording() {
            recording.add(step);
        }
    }

    /// Adds a step that holds those which `run` adds, and its outcome.
    #[inline(always)]
    fn nest<T: Shown>(
        self,
        step: impl FnOnce() -> Step,
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(recording) = self.recording() else {
            return run();
        };
        recording.open(step);
        let result = run();
        recording.close(result.as_ref().map(T::shown));
        result
    }

    #[inline(always)]
    fn note(self, note: &'static str) {
        self.add(|| Step { note: Some(note.into()), ..Step::default() });
    }

    #[inline(always)]
    fn note_with(self, note: impl FnOnce() -> String) {
        self.add(|| Step { note: Some(note().into()), ..Step::default() });
    }

    /// The protocol turns to its next resort.
    #[inline(always)]
    fn fallback(self, resort: &'static str) {
        self.add(|| Step {
            kind: StepKind::Fallback,
            note: Some(resort.into()),
            ..Step::default()
        });
    }

    /// `name` is looked for along the MRO of `class`.
    #[inline(always)]
    fn lookup(self, class: impl Class, name: &impl AsRef<Object>) {
        self.add(|| method_step(StepKind::Lookup, class, name.as_ref(), &[]));
    }

    /// The same, only if it is not there. A missing slot may be a method that is asked later.
    #[inline(always)]
    fn absent(self, class: impl Class, name: &Name) {
        if self.recording().is_some_and(|recording| !recording.has(class, name)) {
            self.lookup(class, name);
        }
    }

    /// If `class` has the method `name`, it is passed over.
    #[inline(always)]
    fn skip(self, class: impl Class, name: &impl AsRef<Object>, reason: &'static str) {
        if self.recording().is_some_and(|recording| recording.has(class, name.as_ref())) {
            self.add(|| Step {
                note: Some(reason.into()),
                ..method_step(StepKind::Skip, class, name.as_ref(), &[])
            });
        }
    }

    /// `run` calls the method `name` of `class`.
    #[inline(always)]
    fn call<T: Shown>(
        self,
        class: impl Class,
        name: &impl AsRef<Object>,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.nest(|| method_step(StepKind::Call, class, name.as_ref(), operands), run)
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
        let class = operands[0].class();
        self.lookup(class, name);
        self.call(class, name, operands, || self.observe_if(true, run))
    }

    /// Adds a step for each Python function that the built-in code in `run` calls back.
    #[inline(always)]
    fn observe_if<T>(self, wanted: bool, run: impl FnOnce() -> T) -> T {
        match self.recording() {
            Some(recording) if wanted => cpython::observed(Rc::new(recording.clone()), run),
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

    /// `run` is the protocol `name`, which this one stands on.
    #[inline(always)]
    fn operation<T: Shown>(
        self,
        name: &'static str,
        operands: &[&Object],
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let (kind, method) = (StepKind::Operation, Some(name.into()));
        self.nest(|| Step { kind, method, operands: values(operands), ..Step::default() }, run)
    }

    /// Catches the pending exception for good.
    #[inline(always)]
    fn swallow(self, error: Raised) {
        if let Some(recording) = self.recording() {
            recording.open(|| Step { kind: StepKind::Swallowed, ..Step::default() });
            recording.close(Err(&error));
        }
        error.clear();
    }
}

/// A step's result, as the object to display for it.
pub trait Shown {
    fn shown(&self) -> Option<Owned>;
}

impl Shown for Owned {
    fn shown(&self) -> Option<Owned> {
        Some(self.clone())
    }
}

impl Shown for Option<Owned> {
    fn shown(&self) -> Option<Owned> {
        self.clone()
    }
}

impl Shown for bool {
    fn shown(&self) -> Option<Owned> {
        Some(boolean(*self).to_owned())
    }
}

impl Shown for isize {
    fn shown(&self) -> Option<Owned> {
        cpython::int(*self).map_err(Raised::clear).ok()
    }
}

impl Shown for () {
    fn shown(&self) -> Option<Owned> {
        Some(none().to_owned())
    }
}
