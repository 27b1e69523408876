//! The functions that the lowerings call.

mod asynchronous;
mod classes;
mod constants;
mod displays;
mod except_star;
mod hiding;
mod imports;
mod loops;
mod messages;
mod patterns;
mod rename;
mod strings;
mod unpacking;
mod with;

use pyo3::exceptions::{PyAssertionError, PyBaseException, PyStopAsyncIteration};
use pyo3::prelude::*;
use unsugar_cpython::{self as cpython, collection, none};

use crate::Declaration;
use crate::truth::truth;
use with::{ASYNCHRONOUS, SYNCHRONOUS};

#[rustfmt::skip]
pub static HELPERS: &[Declaration] = &[
    function!(AsBool, "(x, /)", "The truth of x.", |r; x| truth(r, x)),
    function!(Item, "(items, index, /)", "An item of a tuple that another helper returned.", |_; items, index| unpacking::item(items, index)),
    function!(Slice, "(start, stop, step=None, /)", "Same as start:stop:step in a subscript.", |_; start, stop, [step]| collection::slice(start, stop, step.unwrap_or(none()))),

    function!(BuildList, "(*items)", "Same as [a, b].", |_; ..items| collection::list(items)),
    function!(BuildTuple, "(*items)", "Same as (a, b).", |_; ..items| cpython::tuple(items)),
    function!(BuildSet, "(*items)", "Same as {a, b}.", |_; ..items| displays::build_set(items)),
    function!(BuildDict, "(*keys_and_values)", "Same as {a: b}.", |_; ..items| displays::build_dict(items)),
    function!(Constant, "(value, /)", "The one object that the compiler stores for a folded constant.", |_; value| constants::constant(value)),
    function!(ConstantTuple, "(*items)", "The one tuple that the compiler stores for these constants.", |_; ..items| constants::tuple(items)),
    function!(ConstantFrozenset, "(*items)", "The frozenset that the compiler stores for a set of constants.", |_; ..items| constants::frozenset(items)),
    function!(ConstantSet, "(*items)", "A set of constants, in the compiler's order.", |_; ..items| constants::set(items)),
    function!(Spread, "(iterable, /)", "Same as [*iterable].", |_; iterable| displays::list_extend(&*collection::list(&[])?, iterable)),
    function!(ListAppend, "(list, x, /)", "Adds x, and returns the list.", |_; list, x| collection::list_append(list, x).map(|()| list)),
    function!(ListExtend, "(list, iterable, /)", "Adds *iterable, and returns the list.", |_; list, iterable| displays::list_extend(list, iterable)),
    function!(SetAdd, "(set, x, /)", "Adds x, and returns the set.", |_; set, x| collection::set_add(set, x).map(|()| set)),
    function!(SetUpdate, "(set, iterable, /)", "Adds *iterable, and returns the set.", |_; set, iterable| displays::set_update(set, iterable).map(|()| set)),
    function!(DictAdd, "(dict, key, value, /)", "Adds key: value, and returns the dict.", |_; dict, key, value| collection::dict_set(dict, key, value).map(|()| dict)),
    function!(DictUpdate, "(dict, mapping, /)", "Adds **mapping, and returns the dict.", |_; dict, mapping| displays::dict_update(dict, mapping).map(|()| dict)),
    function!(MergeKeywords, "(function, keywords, mapping, /)", "Adds **mapping to the keywords for a call of function, and returns them.", |_; function, keywords, mapping| displays::merge_keywords(function, keywords, mapping).map(|()| keywords)),

    function!(Format, "(value, spec='', conversion=None, /)", "Same as f'{value!conversion:spec}'.", |r; value, [spec, conversion]| strings::format(r, value, spec, conversion)),
    function!(Convert, "(value, conversion, /)", "Applies an f-string's !r, !s or !a.", |r; value, conversion| strings::convert(r, value, conversion)),
    function!(Preformat, "(value, conversion, /)", "Converts now, for a % that formats later.", |r; value, conversion| strings::preformat(r, value, conversion)),
    function!(BuildString, "(*parts)", "Joins the parts of an f-string.", |_; ..parts| collection::join(parts)),
    function!(Interpolation, "(value, expression, conversion, spec, /)", "A field of a t-string.", |_; value, expression, conversion, spec| strings::interpolation(value, expression, conversion, spec)),
    function!(BuildTemplate, "(*parts)", "A t-string of these strings and fields.", |_; ..parts| strings::build_template(parts)),

    function!(Rename, "(function, qualname, /)", "Gives a new function and its code that qualified name, and returns it.", |_; function, qualname| rename::rename(function, qualname).map(|()| function)),
    function!(ClassDecorators, "(*decorators)", "Holds a class's decorators, outermost first.", |_; ..decorators| classes::class_decorators(decorators)),
    function!(Decorating, "(held, /, **keywords)", "The keywords that make a class statement apply the decorators.", keywords |_; arguments| classes::decorating(arguments)),
    function!(Decorated, "(held, /)", "Puts the undecorated class back in __class__.", |_; held| classes::decorated(held)),
    function!(Hiding, "(function, /, *names)", "locals, vars, dir, eval or exec, blind to those variables.", |_; function, ..names| hiding::hiding(function, names)),
    function!(Visible, "(namespace, /, *names)", "A copy of the calling module's globals without those names. Anything else as it is.", |_; namespace, ..names| hiding::visible(namespace, names)),
    function!(SettingAside, "(function, /, *names)", "The function, with those globals of the calling module taken out while it runs.", |_; function, ..names| hiding::setting_aside(function, names)),

    function!(Unpack, "(iterable, count, /)", "A tuple of exactly count items.", |r; iterable, count| unpacking::unpack(r, iterable, collection::count(count)?)),
    function!(UnpackStar, "(iterable, before, after, /)", "A tuple of the first items, a list of the middle ones, and the last items.", |r; iterable, before, after| unpacking::unpack_star(r, iterable, collection::count(before)?, collection::count(after)?)),
    function!(Loop, "(iterator, /)", "A cursor over the iterator.", |_; iterator| loops::start(iterator)),
    function!(Advance, "(loop, /)", "Fetches the next item, and returns whether there was one.", |r; cursor| loops::advance(r, cursor)),
    function!(Current, "(loop, /)", "Hands over the fetched item.", |_; cursor| loops::current(cursor)),
    function!(Exhausted, "(loop, /)", "Whether the loop reached its end.", |_; cursor| loops::exhausted(cursor)),
    function!(AsyncIter, "(xs, /)", "The iterator of async for x in xs.", |r; xs| asynchronous::aiter(r, xs)),
    function!(AsyncLoop, "(iterator, /)", "What an async for can go through without another __aiter__ call.", |_; iterator| asynchronous::cursor(iterator)),
    function!(AsyncNext, "(iterator, /)", "What async for awaits for its next item.", |r; iterator| asynchronous::anext(r, iterator)),

    function!(Manager, "(obj, /)", "Looks up __enter__ and __exit__, and holds them.", |r; obj| with::manager(r, obj, &SYNCHRONOUS, &ASYNCHRONOUS)),
    function!(Enter, "(manager, /)", "Calls __enter__.", |r; manager| with::enter(r, manager, &SYNCHRONOUS)),
    function!(ExitRaised, "(manager, /)", "Calls __exit__ with the exception being handled.", |r; manager| with::exit_raised(r, manager, &SYNCHRONOUS)),
    function!(Propagates, "(result, /)", "Whether that result of __exit__ lets the exception go on.", |r; result| !truth(r, result)?),
    function!(Exit, "(manager, /)", "Calls __exit__ with no exception, unless it was called already.", |r; manager| with::exit(r, manager, &SYNCHRONOUS).map(drop)),
    function!(AsyncManager, "(obj, /)", "Looks up __aenter__ and __aexit__, and holds them.", |r; obj| with::manager(r, obj, &ASYNCHRONOUS, &SYNCHRONOUS)),
    function!(AsyncEnter, "(manager, /)", "Calls __aenter__. The result is awaited.", |r; manager| with::aenter(r, manager)),
    function!(AsyncExitRaised, "(manager, /)", "Calls __aexit__ with the exception being handled. The result is awaited.", |r; manager| with::aexit_raised(r, manager)),
    function!(AsyncExit, "(manager, /)", "Calls __aexit__ with no exception, unless it was called already. The result is awaited.", |r; manager| with::aexit(r, manager)),

    function!(StarGroup, "()", "Starts except* on the exception being handled.", |_; | except_star::start()),
    function!(StarMatch, "(group, types, /)", "Splits what is left by types, and returns whether any matched.", |r; group, types| except_star::split(r, group, types)),
    function!(StarPending, "(group, /)", "The exception to raise next.", |_; group| except_star::pending(group)),
    function!(StarRestore, "(group, /)", "Undoes what raising the pending exception did to it.", |_; group| except_star::restore(group)),
    function!(StarRaised, "(group, /)", "Collects the exception that a handler raised.", |_; group| except_star::collect(group)),
    function!(StarRemains, "(group, /)", "Merges what is left with what was raised, and returns whether there is any.", |_; group| except_star::merge(group)),

    function!(MatchValue, "(subject, value, /)", "Whether a value pattern matches.", |r; subject, value| patterns::value(r, subject, value)),
    function!(MatchSingleton, "(subject, constant, /)", "Whether the pattern None, True or False matches.", |_; subject, constant| subject.is(constant)),
    function!(MatchSequence, "(subject, length, /)", "Whether it is a sequence of that length.", |r; subject, length| patterns::sequence(r, subject, collection::index(length)?)),
    function!(MatchSequenceStar, "(subject, least, /)", "Whether it is a sequence of at least that length.", |r; subject, least| patterns::sequence_star(r, subject, collection::index(least)?)),
    function!(MatchItem, "(subject, index, /)", "An item of a sequence. A negative index has the length added first.", |r; subject, index| patterns::item(r, subject, index)),
    function!(MatchMapping, "(subject, least, /)", "Whether it is a mapping of at least that length.", |r; subject, least| patterns::mapping(r, subject, collection::index(least)?)),
    function!(MatchKeys, "(subject, /, *keys)", "A tuple of the keys' values, or None if one is missing.", |r; subject, ..keys| patterns::keys(r, subject, keys)),
    function!(MatchRest, "(subject, /, *keys)", "The dict for **rest.", |_; subject, ..keys| patterns::rest(subject, keys)),
    function!(MatchClass, "(subject, cls, positional_count, /, *names)", "A tuple of the attributes, or None if it does not match.", |r; subject, class, count, ..names| patterns::class(r, subject, class, collection::count(count)?, names)),
    function!(Matched, "(result, /)", "Whether the result is not None.", |_; result| !result.is_none()),

    function!(ImportName, "(name, /, *fromlist, level=0)", "Calls __import__ as the statement would.", keywords |r; arguments| imports::import_name(r, arguments)),
    function!(ImportFrom, "(module, name, /)", "The module's attribute or submodule.", |r; module, name| imports::import_from(r, module, name)),
    function!(ImportStar, "(module, /)", "Binds the module's public names in the calling frame.", |r; module| imports::import_star(r, module)),
];

/// The functions of `unsugar.builtins` that are written here.
#[rustfmt::skip]
pub static BUILTINS: &[Declaration] = &[
    function!(AsyncIter, "(async_iterable, /)", "Same as the built-in aiter.", |r; iterable| asynchronous::builtin_aiter(r, iterable)),
    function!(AsyncNext, "(aiterator, default=<unrepresentable>, /)", "Same as the built-in anext.", |r; iterator, [default]| asynchronous::builtin_anext(r, iterator, default)),
];

/// Adds to `unsugar.operator` what is not a function.
pub fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.setattr("AssertionError", py.get_type::<PyAssertionError>())?;
    module.setattr("BaseException", py.get_type::<PyBaseException>())?;
    module.setattr("StopAsyncIteration", py.get_type::<PyStopAsyncIteration>())
}
