//! The steps of one operation, as they come in.

use std::cell::RefCell;

use pyo3::PyErr;
use pyo3::types::PyType;
use unsugar_report::{Outcome, Step, StepKind, Value, push_step};

use crate::describe;
use crate::lookup;
use crate::raw::{Object, Owned, Raised, Type, python};

/// It lives on the native stack of its operation, so threads and tasks cannot mix their steps.
pub struct Recording {
    /// The steps that have begun and not ended, outermost first. The first is the operation.
    open: RefCell<Vec<Step>>,
}

// The methods stay out of line: a `Step` is large, and would otherwise take room in every frame
// of a recursion.
impl Recording {
    #[inline(never)]
    pub(super) fn new(operands: &[&Object]) -> Recording {
        let operation = Step {
            operands: values(operands),
            ..Step::default()
        };
        Recording {
            open: RefCell::new(vec![operation]),
        }
    }

    #[inline(never)]
    pub(super) fn add(&self, step: impl FnOnce() -> Step) {
        self.append(aside_from_error(|_| step()));
    }

    #[inline(never)]
    pub(super) fn open(&self, step: impl FnOnce() -> Step) {
        let step = aside_from_error(|_| step());
        self.open.borrow_mut().push(step);
    }

    #[inline(never)]
    pub(super) fn close(&self, result: Result<Option<Owned>, &Raised>) {
        self.append(self.finish(result));
    }

    /// Ends the innermost open step.
    pub(super) fn finish(&self, result: Result<Option<Owned>, &Raised>) -> Step {
        let outcome = aside_from_error(|error| match result {
            Ok(value) => value.map(|value| Outcome::Returned(describe::value(&value.bound()))),
            Err(_) => error.map(|error| Outcome::Raised(describe::raised(python(), error))),
        });
        Step {
            outcome,
            ..self.open.borrow_mut().pop().unwrap_or_default()
        }
    }

    fn append(&self, step: Step) {
        if let Some(parent) = self.open.borrow_mut().last_mut() {
            push_step(&mut parent.steps, step);
        }
    }
}

/// Most of the C API must not be called while an exception is pending.
pub(super) fn aside_from_error<T>(run: impl FnOnce(Option<&PyErr>) -> T) -> T {
    let pending = PyErr::take(python());
    let result = run(pending.as_ref());
    if let Some(error) = pending {
        error.restore(python());
    }
    result
}

pub fn values(objects: &[&Object]) -> Vec<Value> {
    objects
        .iter()
        .map(|object| describe::value(&object.bound()))
        .collect()
}

/// A step about the attribute `name` of `class`, with the class that defines it and where.
pub fn method_step(kind: StepKind, class: &Type, name: &Object, operands: &[&Object]) -> Step {
    let mut step = Step {
        kind,
        method: Some(name.text().into()),
        operands: values(operands),
        ..Step::default()
    };
    if kind == StepKind::Lookup
        && let Ok(class) = class.bound().cast::<PyType>()
    {
        step.mro = describe::mro(&class);
    }
    if let Some((owner, attribute)) = lookup::definition(class, name) {
        step.owner = owner
            .bound()
            .cast()
            .ok()
            .map(|owner| describe::class(&owner));
        step.defined = describe::defined(&attribute.bound());
        if kind == StepKind::Lookup && attribute.is_none() {
            step.note = Some("set to None".into());
        }
    }
    step
}
