//! `except*`: splitting an exception among the clauses, and merging what is left.

use pyo3::prelude::*;
use pyo3::types::PyTraceback;
use rustc_hash::FxHashSet;
use unsugar_cpython::holder::Holder;
use unsugar_cpython::interpreter::{self, history};
use unsugar_cpython::{
    self as cpython, Class, Flag, Object, Owned, Result, Type, collection, name, python, raise,
};

use crate::attribute::{getattr, getattr_optional};
use crate::recorder::{Off, Recorder};

/// The original exception, what no clause has matched yet, the list of what handlers raised, and
/// the pending exception with its traceback and context.
static GROUP: Holder<6> = Holder::new(c"unsugar.operator.StarGroup", &[]);

/// These releases check what `split` returns, and give a wrapped exception a traceback.
fn is_strict() -> bool {
    let version = python().version_info();
    version >= (3, 13, 2) || (version >= (3, 12, 9) && version < (3, 13))
}

/// On 3.11, a split that matches nothing leaves the group itself, and not a copy of it.
const FAILED_SPLIT_IS_KEPT: bool = cfg!(Py_3_12);

fn group_class() -> Result<&'static Type> {
    interpreter::exception_group()
        .map_or_else(|| raise!(PyRuntimeError, "except* needs Python 3.11 or later"), Ok)
}

fn is_group(exception: &Object) -> bool {
    interpreter::exception_group().is_some_and(|group| exception.class().is_subtype(group))
}

fn handled() -> Result<Owned> {
    match interpreter::handled_exception() {
        [_, exception, _] if interpreter::is_exception(&exception) => Ok(exception),
        _ => raise!(PyRuntimeError, "no exception is being handled"),
    }
}

pub fn start() -> Result<Owned> {
    let (original, raised) = (Some(handled()?), Some(collection::list(&[])?));
    GROUP.create([original.clone(), original, raised, None, None, None])
}

/// Makes `exception` pending, if there is one.
fn hold(group: &Object, exception: Option<Owned>) -> Result<bool> {
    let [.., pending, traceback, context] = GROUP.fields(group)?;
    let Some(exception) = exception else {
        return Ok(false);
    };
    if !interpreter::is_exception(&exception) {
        return raise!(PyTypeError, "exceptions must derive from BaseException");
    }
    // As in the statement. Raising the exception that is being handled also leaves contexts alone.
    interpreter::set_handled_exception(&exception);
    let [own_traceback, own_context, _] = history(&exception);
    traceback.set(own_traceback);
    context.set(own_context);
    pending.set(exception);
    Ok(true)
}

pub fn pending(group: &Object) -> Result<Owned> {
    let [.., pending, _, _] = GROUP.fields(group)?;
    pending.get().map_or_else(|| raise!(PyValueError, "no exception is pending"), Ok)
}

pub fn restore(group: &Object) -> Result<()> {
    let (exception, [.., traceback, context]) = (pending(group)?, GROUP.fields(group)?);
    interpreter::set_context(&exception, context.get());
    interpreter::set_traceback(&exception, traceback.get().as_deref())
}

pub fn collect(group: &Object) -> Result<()> {
    let [_, _, raised, ..] = GROUP.fields(group)?;
    (raised.get()).map_or(Ok(()), |raised| collection::list_append(&raised, &*handled()?))
}

pub fn split(r: impl Recorder, group: &Object, types: &Object) -> Result<bool> {
    let [_, rest, ..] = GROUP.fields(group)?;
    let classes = exception_classes(types)?;
    let Some(exception) = rest.get() else {
        r.note("earlier clauses took every exception");
        return Ok(false);
    };
    if classes.iter().any(|&class| exception.class().is_subtype(class)) {
        rest.set(None);
        if is_group(&exception) {
            return hold(group, Some(exception));
        }
        r.note("a lone exception is wrapped in a group");
        return hold(group, Some(wrap(&exception)?));
    }
    if !is_group(&exception) {
        r.note("it is not a group, and not of that type");
        return Ok(false);
    }
    let split = getattr(Off, &exception, name!("split"))?;
    let pair =
        r.call(exception.class(), name!("split"), &[&exception, types], || split.call(&[types]))?;
    let class = exception.class().name(200);
    let (matched, unmatched) = match pair.as_tuple().filter(|_| pair.class().is(Type::tuple())) {
        Some([matched, unmatched, ..]) => (present(matched), present(unmatched)),
        Some(short) => {
            return raise!(
                PyTypeError,
                "{class}.split must return a 2-tuple, got tuple of size {}",
                short.len()
            );
        }
        None => {
            return raise!(
                PyTypeError,
                "{class}.split must return a tuple, not {}",
                pair.class().name(200)
            );
        }
    };
    if matched.is_some() || FAILED_SPLIT_IS_KEPT {
        rest.set(unmatched);
    }
    hold(group, matched)
}

fn present(value: &Object) -> Option<Owned> {
    (!value.is_none()).then(|| value.to_owned())
}

fn exception_classes(types: &Object) -> Result<Vec<&Type>> {
    let listed = types.as_tuple().map_or_else(|| vec![types], <[_]>::to_vec);
    let classes = listed
        .into_iter()
        .map(|class| class.as_type().filter(|class| class.has_flag(Flag::EXCEPTION)));
    let Some(classes) = classes.collect::<Option<Vec<_>>>() else {
        return raise!(
            PyTypeError,
            "catching classes that do not inherit from BaseException is not allowed"
        );
    };
    for class in &classes {
        if interpreter::is_subclass(class, group_class()?)? {
            return raise!(
                PyTypeError,
                "catching ExceptionGroup with except* is not allowed. Use except instead."
            );
        }
    }
    Ok(classes)
}

fn wrap(exception: &Object) -> Result<Owned> {
    let group = group_class()?.call(&[name!(""), &*cpython::tuple(&[exception])?])?;
    if is_strict() {
        let frame = interpreter::frame()?;
        let traceback = cpython::attached(|py| {
            let frame = frame.bound();
            let place = (py.None(), frame, frame.getattr("f_lasti")?, frame.getattr("f_lineno")?);
            py.get_type::<PyTraceback>().call1(place)
        })?;
        interpreter::set_traceback(&group, Some(Object::of(&traceback)))?;
    }
    Ok(group)
}

pub fn merge(group: &Object) -> Result<bool> {
    let [original, rest, raised, ..] = GROUP.fields(group)?;
    let (Some(original), Some(raised)) = (original.take(), raised.take()) else {
        return raise!(PyValueError, "the exceptions were merged already");
    };
    let rest = rest.take().filter(|rest| interpreter::is_exception(rest));
    let mut left = collection::list_items(&raised).chain(rest);
    if !is_group(&original) {
        return hold(group, left.next());
    }
    // What is left or was raised again goes back into the shape of the original.
    let address = |part: Option<Owned>| part.map(|part| part.address());
    let is_part =
        |exception: &Owned| history(exception).map(address) == history(&original).map(address);
    let (parts, mut exceptions): (Vec<_>, Vec<_>) = left.partition(is_part);
    let mut leaves = FxHashSet::default();
    for part in &parts {
        add_leaves(part, &mut leaves)?;
    }
    exceptions.extend(subgroup(&original, &leaves)?);
    if exceptions.len() > 1 {
        let exceptions = collection::list(collection::borrowed(&exceptions))?;
        return hold(group, Some(group_class()?.call(&[name!(""), &exceptions])?));
    }
    hold(group, exceptions.pop())
}

/// A group's own tuple of exceptions, whatever a subclass overrides.
fn members(group: &Object) -> Result<Owned> {
    cpython::check_stack()?;
    getattr(Off, group_class()?, name!("exceptions"))?.bind(Some(group), group.class())
}

fn add_leaves(exception: &Object, leaves: &mut FxHashSet<usize>) -> Result<()> {
    if !is_group(exception) {
        leaves.insert(exception.address());
        return Ok(());
    }
    (members(exception)?.as_tuple().unwrap_or_default().iter())
        .try_for_each(|member| add_leaves(member, leaves))
}

/// The part of `exception` that holds just these leaves.
fn subgroup(exception: &Object, leaves: &FxHashSet<usize>) -> Result<Option<Owned>> {
    if !is_group(exception) {
        return Ok(leaves.contains(&exception.address()).then(|| exception.to_owned()));
    }
    let kept = collection::list(&[])?;
    for member in members(exception)?.as_tuple().unwrap_or_default() {
        if let Some(part) = subgroup(member, leaves)? {
            collection::list_append(&kept, &part)?;
        }
    }
    kept.list_item(0).map(|_| derive(exception, &kept)).transpose()
}

fn derive(group: &Object, members: &Object) -> Result<Owned> {
    let derived = getattr(Off, group, name!("derive"))?.call(&[members])?;
    if !is_group(&derived) {
        return raise!(PyTypeError, "derive must return an instance of BaseExceptionGroup");
    }
    let [traceback, context, cause] = history(group);
    if traceback.is_some() {
        interpreter::set_traceback(&derived, traceback.as_deref())?;
    }
    interpreter::set_context(&derived, context);
    interpreter::set_cause(&derived, cause);
    if let Some(notes) = getattr_optional(Off, group, name!("__notes__"))?
        .filter(|notes| collection::is_sequence(notes))
    {
        let copy = collection::list(&[])?;
        collection::list_extend(&copy, &notes)?;
        cpython::attached(|_| derived.bound().setattr("__notes__", copy.bound()))?;
    }
    Ok(derived)
}
