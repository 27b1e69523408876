//! `async for`, and the built-in `aiter` and `anext`.

use pyo3::prelude::*;
use unsugar_cpython::holder::Holder;
use unsugar_cpython::interpreter::{self, AsyncSlot};
use unsugar_cpython::{
    self as cpython, Builtin, Class, Name, Object, Owned, Raised, Result, name, raise,
};

use crate::attribute::getattr;
use crate::iteration::iter;
use crate::recorder::{Off, Recorder};

/// The result of a special method that has been called already. Each method hands it over again.
static READY: Holder<1> = Holder::new(c"unsugar.operator.Ready", METHODS);

#[rustfmt::skip]
static METHODS: &[Builtin] = &[
    builtin!("__await__" "($self, /)", "The iterator to await.", |ready, _arguments| READY.fields(ready)?[0].get()),
    builtin!("__anext__" "($self, /)", "The awaitable of the next item.", |ready, _arguments| READY.fields(ready)?[0].get()),
];

/// An awaitable that gives None at once.
pub fn finished() -> Result<Owned> {
    READY.create([Some(iter(Off, &*cpython::tuple(&[])?)?)])
}

/// Passes `__anext__` on to the iterator, and is its own `__aiter__`.
pub fn cursor(iterator: &Object) -> Result<Owned> {
    static CURSOR: Holder<1> = Holder::new(c"unsugar.operator.AsyncLoop", METHODS);
    #[rustfmt::skip]
    static METHODS: &[Builtin] = &[
        builtin!("__aiter__" "($self, /)", "The cursor itself.", |cursor, _arguments| cursor),
        builtin!("__anext__" "($self, /)", "The awaitable of the next item.", |cursor, _arguments| CURSOR.fields(cursor)?[0].get().map(|iterator| anext(Off, &iterator)).transpose()),
    ];
    CURSOR.create([Some(iterator.to_owned())])
}

/// Whether `await` takes it as it is, without asking for `__await__`.
#[inline(always)]
pub fn is_coroutine(object: &Object) -> Result<bool> {
    if !interpreter::is_generator(object) {
        return Ok(interpreter::is_native_coroutine(object));
    }
    let code = getattr(Off, object, name!("gi_code"))?;
    interpreter::is_awaitable_generator_code(&code)
}

/// The result of the special method, or `None` if the type lacks it.
#[inline(always)]
fn call(r: impl Recorder, slot: AsyncSlot, object: &Object) -> Result<Option<Owned>> {
    let method: &Name = match slot {
        AsyncSlot::Await => name!("__await__"),
        AsyncSlot::Aiter => name!("__aiter__"),
        AsyncSlot::Anext => name!("__anext__"),
    };
    r.lookup(object.class(), method);
    if !slot.is_on(object) {
        return Ok(None);
    }
    r.call(object.class(), method, &[object], || slot.call(object))
}

pub fn aiter(r: impl Recorder, iterable: &Object) -> Result<Owned> {
    match call(r, AsyncSlot::Aiter, iterable)? {
        Some(iterator) if AsyncSlot::Anext.is_on(&iterator) => Ok(iterator),
        Some(other) => raise!(
            PyTypeError,
            "'async for' received an object from __aiter__ that does not implement __anext__: {}",
            other.class().name(100)
        ),
        None => raise!(
            PyTypeError,
            "'async for' requires an object with __aiter__ method, got {}",
            iterable.class().name(100)
        ),
    }
}

#[inline(always)]
pub fn anext(r: impl Recorder, iterator: &Object) -> Result<Owned> {
    let Some(awaitable) = call(r, AsyncSlot::Anext, iterator)? else {
        return raise!(
            PyTypeError,
            "'async for' requires an iterator with __anext__ method, got {}",
            iterator.class().name(100)
        );
    };
    if interpreter::is_async_generator(iterator) || is_coroutine(&awaitable)? {
        return Ok(awaitable);
    }
    // `__await__` is called here, since the statement reports its errors in its own way.
    match await_iterator(r, &awaitable) {
        Ok(iterator) => READY.create([Some(iterator)]),
        Err(cause) => Err(invalid_awaitable(cause, &awaitable)),
    }
}

fn await_iterator(r: impl Recorder, awaitable: &Object) -> Result<Owned> {
    let Some(iterator) = call(r, AsyncSlot::Await, awaitable)? else {
        let class = awaitable.class().name(100);
        return match cfg!(Py_3_14) {
            true => raise!(PyTypeError, "'{class}' object can't be awaited"),
            false => raise!(PyTypeError, "object {class} can't be used in 'await' expression"),
        };
    };
    let is_coroutine = is_coroutine(&iterator)?;
    if !is_coroutine && iterator.is_iterator() {
        Ok(iterator)
    } else if cfg!(Py_3_15) {
        let found = if is_coroutine {
            "coroutine".to_owned()
        } else {
            iterator.class().qualified_name()?
        };
        let class = awaitable.class().qualified_name()?;
        raise!(PyTypeError, "{class}.__await__() must return an iterator, not {found}")
    } else if is_coroutine {
        raise!(PyTypeError, "__await__() returned a coroutine")
    } else {
        raise!(
            PyTypeError,
            "__await__() returned non-iterator of type '{}'",
            iterator.class().name(100)
        )
    }
}

#[cold]
fn invalid_awaitable(cause: Raised, awaitable: &Object) -> Raised {
    let cause = interpreter::catch(cause);
    let class = awaitable.class().name(100);
    let message = format!("'async for' received an invalid object from __anext__: {class}");
    let error =
        interpreter::catch(cpython::raise_message::<pyo3::exceptions::PyTypeError>(&message));
    interpreter::set_cause(&error, Some(cause.clone()));
    interpreter::set_context(&error, Some(cause));
    interpreter::reraise(error)
}

pub fn builtin_aiter(r: impl Recorder, iterable: &Object) -> Result<Owned> {
    match call(r, AsyncSlot::Aiter, iterable)? {
        Some(iterator) if AsyncSlot::Anext.is_on(&iterator) => Ok(iterator),
        Some(other) if cfg!(Py_3_15) => {
            let (class, found) =
                (iterable.class().qualified_name()?, other.class().qualified_name()?);
            raise!(PyTypeError, "{class}.__aiter__() must return an async iterator, not {found}")
        }
        Some(other) => raise!(
            PyTypeError,
            "aiter() returned not an async iterator of type '{}'",
            other.class().name(100)
        ),
        None => {
            raise!(PyTypeError, "'{}' object is not an async iterable", iterable.class().name(200))
        }
    }
}

pub fn builtin_anext(
    r: impl Recorder,
    iterator: &Object,
    default: Option<&Object>,
) -> Result<Owned> {
    let Some(awaitable) = call(r, AsyncSlot::Anext, iterator)? else {
        return raise!(
            PyTypeError,
            "'{}' object is not an async iterator",
            iterator.class().name(200)
        );
    };
    let Some(default) = default else {
        return Ok(awaitable);
    };
    // Only the built-in can make the awaitable that turns StopAsyncIteration into the default.
    let ready = READY.create([Some(awaitable)])?;
    let anext = cpython::attached(|py| py.import("builtins")?.getattr("anext"))?;
    Object::of(&anext).call(&[&ready, default])
}
