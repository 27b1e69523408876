//! The steps of one operation, as they come in.

use std::cell::RefCell;
use std::rc::Rc;

use pyo3::prelude::*;
use pyo3::types::PyType;
use unsugar_cpython::{
    self as cpython, Call, Class, Object, Observer, Owned, Raised, name, python,
};
use unsugar_report::{Location, Outcome, Step, StepKind, Value, elide_step, push_step};

use super::Recorder;
use crate::describe;
use crate::lookup;

/// Each operation has its own, so threads and tasks cannot mix their steps.
#[derive(Clone)]
pub struct Recording {
    /// The steps that have begun and not ended, outermost first. The first is the operation.
    open: Rc<RefCell<Vec<Step>>>,
}

// The methods stay out of line: a `Step` is large, and would otherwise take room in every frame
// of a recursion.
impl Recording {
    #[inline(never)]
    pub(super) fn new(operands: &[&Object]) -> Recording {
        let operation = Step { operands: values(operands), ..Step::default() };
        Recording { open: Rc::new(RefCell::new(vec![operation])) }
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
        Step { outcome, ..self.open.borrow_mut().pop().unwrap_or_default() }
    }

    pub(super) fn has(&self, class: impl Class, name: &Object) -> bool {
        aside_from_error(|_| lookup::definition(&class.hold(), name).is_some())
    }

    pub(super) fn elide(&self) {
        if let Some(parent) = self.open.borrow_mut().last_mut() {
            elide_step(&mut parent.steps);
        }
    }

    fn append(&self, step: Step) {
        if let Some(parent) = self.open.borrow_mut().last_mut() {
            push_step(&mut parent.steps, step);
        }
    }
}

impl Observer for Recording {
    fn call(
        &self,
        call: Call,
        run: &mut dyn FnMut() -> cpython::Result<Owned>,
    ) -> cpython::Result<Owned> {
        // The closure takes the call, so that its arguments are released when they would have been.
        self.nest(
            move || callback_step(&call.code, cpython::collection::borrowed(&call.arguments)),
            run,
        )
    }

    fn missed(&self) {
        self.note("it may have called Python functions that could not be seen");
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
    objects.iter().map(|object| describe::value(&object.bound())).collect()
}

/// A step about the attribute `name` of `class`, with the class that defines it and where.
pub fn method_step(kind: StepKind, class: impl Class, name: &Object, operands: &[&Object]) -> Step {
    let class = &*class.hold();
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
        step.owner = owner.bound().cast().ok().map(|owner| describe::class(&owner));
        step.defined = describe::defined(&attribute.bound());
        if kind == StepKind::Lookup && attribute.is_none() {
            step.note = Some("set to None".into());
        }
    }
    step
}

/// A frame knows its code but not how that was reached, so the method is found by where it is.
fn callback_step(code: &Object, arguments: &[&Object]) -> Step {
    let field = |name: &str| code.bound().getattr(name).ok().map(Owned::from);
    let defined = field("co_filename").zip(field("co_firstlineno")).and_then(|(file, line)| {
        Some(Location { file: file.text(), line: line.bound().extract().ok()? })
    });
    let own_name = field("co_name");
    // A lambda or a decorator's wrapper has another name than the method that it is.
    let likely_name = if arguments.len() == 1 { name!("__hash__") } else { name!("__eq__") };
    let as_method = |name: &Object| {
        let step = method_step(StepKind::Call, arguments.first()?.class(), name, arguments);
        (step.defined == defined).then_some(step)
    };
    let method = own_name.as_deref().and_then(as_method).or_else(|| as_method(likely_name));
    method.unwrap_or_else(|| Step {
        kind: StepKind::Call,
        method: own_name.map(|name| name.text().into()),
        operands: values(arguments),
        defined,
        ..Step::default()
    })
}
