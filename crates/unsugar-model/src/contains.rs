//! `item in container`.
//!
//! The answer is the truth of `__contains__`. Without that method, the container is iterated, and
//! each element is tested with `element is item or element == item`.

use pyo3::exceptions::PyTypeError;
use unsugar_cpython::slot::{self, Filled};
use unsugar_cpython::{Class, Flag, Object, Owned, Result, Type, name, raise};
use unsugar_record::{Function, Resort, Step, StepKind};

use crate::comparison::is_or_equals;
use crate::iteration::{iter, next_item};
use crate::recorder::{Off, Recorder, is_scalar};
use crate::special::Method;
use crate::truth::truth_of_result;

const NOT_ITERABLE: &str = if cfg!(Py_3_14) { "a container or iterable" } else { "iterable" };

#[inline(always)]
pub fn contains(r: impl Recorder, container: &Object, item: &Object) -> Result<bool> {
    match container.slot(slot::CONTAINS) {
        Some(slot) if slot.is_in_python() => call_method(r, container, item),
        Some(slot) if container.class().has_flag(Flag::SEQUENCE) => ask_sequence(r, &slot, item),
        Some(slot) => r.leaf(name!("__contains__"), &[container, item], || slot.call(item)),
        None => {
            r.lookup(container.class(), name!("__contains__"));
            iterate(r, container, item)
        }
    }
}

#[inline(never)]
fn call_method(r: impl Recorder, container: &Object, item: &Object) -> Result<bool> {
    match Method::find_optional(r, container, name!("__contains__"))? {
        Some(method) if method.is_none() => {
            raise!(PyTypeError, "'{}' object is not a container", container.class().name(200))
        }
        Some(method) => truth_of_result(r, method.call(r, &[container, item])?),
        None => iterate(r, container, item),
    }
}

#[inline(never)]
fn iterate(r: impl Recorder, container: &Object, item: &Object) -> Result<bool> {
    let iterator = match iter(r, container) {
        Err(error) if error.is::<PyTypeError>() => {
            // Only an error of the class's own making is worth a step.
            if container.slot(slot::ITER).is_some() {
                r.swallow(error)
            } else {
                error.clear()
            }
            return raise!(
                PyTypeError,
                "argument of type '{}' is not {NOT_ITERABLE}",
                container.class().name(200)
            );
        }
        iterator => iterator?,
    };
    if container.slot(slot::ITER).is_some() {
        r.fallback(Resort::Iteration);
    }
    search_iterator(r, &iterator, item)
}

/// Does what `list`, `tuple` and `deque` do in their `__contains__`, so that it can be shown.
#[inline(never)]
fn ask_sequence(r: impl Recorder, slot: &Filled<slot::Contains>, item: &Object) -> Result<bool> {
    let (container, name) = (slot.receiver(), name!("__contains__"));
    r.lookup(container.class(), name);
    r.call(container.class(), name, &[container, item], || {
        if slot.is_as_in(Type::list()) {
            // The list may change during the search, so each element is fetched afresh.
            search(r, item, |index| Ok((container.list_item(index), Vec::new())))
        } else if slot.is_as_in(Type::tuple())
            && let Some(elements) = container.as_tuple()
        {
            search(r, item, |index| Ok((elements.get(index).copied(), Vec::new())))
        } else if let Some(iterator) = deque_iterator(slot) {
            let iterator = iterator?;
            search(r, item, |_| Ok((next_item(Off, &iterator)?, Vec::new())))
        } else {
            r.observe_if(true, || slot.call(item))
        }
    })
}

/// The built-in iterator of a deque, which objects to a change just as its search does.
/// The type is known by its name, because importing it would show in `sys.modules`.
fn deque_iterator(slot: &Filled<slot::Contains>) -> Option<Result<Owned>> {
    let deque = slot
        .receiver()
        .class()
        .builtin_base(c"collections.deque")
        .filter(|deque| slot.is_as_in(&**deque))?;
    Some(slot.receiver().inherited_slot(&deque, slot::ITER)?.call())
}

#[inline(always)]
fn search_iterator(r: impl Recorder, iterator: &Object, item: &Object) -> Result<bool> {
    search(r, item, |_| {
        let (element, steps) = r.apart(|| next_item(r, iterator));
        match element {
            Ok(element) => Ok((element, steps)),
            Err(error) => r
                .operation(Function::Next, &[iterator], || {
                    steps.into_iter().for_each(|step| r.add(|_| step));
                    Err::<(), _>(error)
                })
                .map(|()| (None, Vec::new())),
        }
    })
}

/// `fetch` gives the element at an index, if there is one, and the steps that fetching it took.
#[inline(always)]
fn search<E: std::ops::Deref<Target = Object>>(
    r: impl Recorder,
    item: &Object,
    mut fetch: impl FnMut(usize) -> Result<(Option<E>, Vec<Step>)>,
) -> Result<bool> {
    let mut index = 0;
    loop {
        let (element, steps) = fetch(index)?;
        let Some(element) = element else {
            if !steps.is_empty() {
                r.add(|_| Step { steps, ..Step::new(StepKind::End) });
            }
            return Ok(false);
        };
        if is_elided_miss(r, index, &element, item)? {
            r.elide();
        } else if r.nest(
            || StepKind::Item(index as u64, steps),
            &[&element, item],
            #[inline(always)]
            || is_or_equals(r, &element, item),
        )? {
            return Ok(true);
        }
        index += 1;
    }
}

/// Deep in a recorded search, whether this is a miss between plain numbers or strings. It would be
/// elided anyway, and recording it costs far more than a test that no program can see.
#[inline(always)]
fn is_elided_miss(r: impl Recorder, index: usize, element: &Object, item: &Object) -> Result<bool> {
    const RECORDED: usize = 64;
    Ok(r.recording().is_some()
        && index >= RECORDED
        && is_scalar(element)
        && is_scalar(item)
        && !is_or_equals(Off, element, item)?)
}
