//! `with` and `async with`.

use pyo3::exceptions::PyAttributeError;
use unsugar_cpython::holder::Holder;
use unsugar_cpython::interpreter::{self, AsyncSlot};
use unsugar_cpython::{Class, Name, Object, Owned, Result, name, none, raise};

use super::asynchronous::{finished, is_coroutine};
use super::messages::raise_quoting;
use crate::recorder::Recorder;

/// From 3.14, the exit method is looked up first, and the error may suggest the other statement.
const EXIT_COMES_FIRST: bool = cfg!(Py_3_14);

/// On 3.10, a missing method is an AttributeError.
const MISSING_IS_TYPE_ERROR: bool = cfg!(Py_3_11);

pub struct Protocol {
    enter: &'static Name,
    exit: &'static Name,
    title: &'static str,
    statement: &'static str,
}

pub static SYNCHRONOUS: Protocol = Protocol {
    enter: name!("__enter__"),
    exit: name!("__exit__"),
    title: "context manager protocol",
    statement: "with",
};

pub static ASYNCHRONOUS: Protocol = Protocol {
    enter: name!("__aenter__"),
    exit: name!("__aexit__"),
    title: "asynchronous context manager protocol",
    statement: "async with",
};

/// The enter method, the exit method, and the class that they came from until `exit_raised`.
/// After a method comes its instance, if it is a plain function and so was left unbound.
static MANAGER: Holder<5> = Holder::new(c"unsugar.operator.Manager", &[]);

#[inline(always)]
pub fn manager(
    r: impl Recorder,
    object: &Object,
    protocol: &Protocol,
    other: &Protocol,
) -> Result<Owned> {
    let find = |name: &Name| {
        r.lookup(object.class(), name);
        match object.class().lookup(name) {
            Some(method) if method.is_plain_method() => Ok([Some(method), Some(object.to_owned())]),
            Some(method) => Ok([Some(method.bind(Some(object), object.class())?), None]),
            None => unsupported(object, name, protocol, other),
        }
    };
    let ([enter, entered], [exit, exited]) = if EXIT_COMES_FIRST {
        let exit = find(protocol.exit)?;
        (find(protocol.enter)?, exit)
    } else {
        (find(protocol.enter)?, find(protocol.exit)?)
    };
    MANAGER.create([enter, entered, exit, exited, Some(object.class().hold().into())])
}

#[cold]
fn unsupported<T>(
    object: &Object,
    missing: &Name,
    protocol: &Protocol,
    other: &Protocol,
) -> Result<T> {
    if !MISSING_IS_TYPE_ERROR {
        return raise_quoting::<PyAttributeError, _>("{}", &[missing]);
    }
    let (class, title) = (object.class(), protocol.title);
    let missed = format!(" (missed {} method)", missing.as_str());
    if !EXIT_COMES_FIRST {
        let missed = if missing.is(protocol.exit) { &missed } else { "" };
        return raise!(
            PyTypeError,
            "'{}' object does not support the {title}{missed}",
            class.name(200)
        );
    }
    let has = |name: &Name| class.lookup(name).is_some_and(|method| method.is_descriptor());
    let hint = match has(other.enter) && has(other.exit) {
        true => format!(
            " but it supports the {}. Did you mean to use '{}'?",
            other.title, other.statement
        ),
        false => String::new(),
    };
    let class = class.qualified_name()?;
    raise!(PyTypeError, "'{class}' object does not support the {title}{missed}{hint}")
}

/// Calls a held method with `operands` after the first. `None` if it, or its class, is gone.
#[inline(always)]
fn call_held<const N: usize>(
    r: impl Recorder,
    [method, instance, class]: [Option<Owned>; 3],
    name: &Name,
    operands: [&Object; N],
) -> Result<Option<Owned>> {
    let (Some(method), Some(class)) = (method, class) else {
        return Ok(None);
    };
    let mut operands = operands.map(|operand| operand);
    let arguments = match &instance {
        Some(instance) => {
            operands[0] = instance;
            &operands[..]
        }
        None => &operands[1..],
    };
    let class = class.as_type().expect("`manager` stored a class");
    r.call(class, name, arguments, || method.call(arguments)).map(Some)
}

#[inline(always)]
pub fn enter(r: impl Recorder, manager: &Object, protocol: &Protocol) -> Result<Owned> {
    let [enter, entered, exit, exited, class] = MANAGER.fields(manager)?;
    let held = [enter.take(), entered.take(), class.get()];
    let result = call_held(r, held, protocol.enter, [none()]).inspect_err(|_| {
        // The statement is over, though the frame may hold the manager for longer.
        exit.set(None);
        exited.set(None);
    })?;
    result.map_or_else(|| raise!(PyValueError, "the manager was entered already"), Ok)
}

pub fn exit_raised(r: impl Recorder, manager: &Object, protocol: &Protocol) -> Result<Owned> {
    let [_, _, exit, exited, class] = MANAGER.fields(manager)?;
    let [kind, value, traceback] = interpreter::handled_exception();
    // The method outlives a suppressed exception, so `exit` releases it.
    let held = [exit.get(), exited.get(), class.take()];
    call_held(r, held, protocol.exit, [none(), &kind, &value, &traceback])?
        .map_or_else(|| raise!(PyValueError, "the manager was exited already"), Ok)
}

#[inline(always)]
pub fn exit(r: impl Recorder, manager: &Object, protocol: &Protocol) -> Result<Option<Owned>> {
    let [_, _, exit, exited, class] = MANAGER.fields(manager)?;
    let held = [exit.take(), exited.take(), class.get()];
    call_held(r, held, protocol.exit, [none(); 4])
}

pub fn aenter(r: impl Recorder, manager: &Object) -> Result<Owned> {
    awaitable(enter(r, manager, &ASYNCHRONOUS)?, ASYNCHRONOUS.enter)
}

pub fn aexit_raised(r: impl Recorder, manager: &Object) -> Result<Owned> {
    awaitable(exit_raised(r, manager, &ASYNCHRONOUS)?, ASYNCHRONOUS.exit)
}

pub fn aexit(r: impl Recorder, manager: &Object) -> Result<Owned> {
    exit(r, manager, &ASYNCHRONOUS)?
        .map_or_else(finished, |result| awaitable(result, ASYNCHRONOUS.exit))
}

/// The statement differs from `await` only in its error for a type without `__await__`.
fn awaitable(result: Owned, method: &Name) -> Result<Owned> {
    if AsyncSlot::Await.is_on(&result) || is_coroutine(&result)? {
        return Ok(result);
    }
    let (method, class) = (method.as_str(), result.class().name(100));
    raise!(
        PyTypeError,
        "'async with' received an object from {method} that does not implement __await__: {class}"
    )
}
