//! `at(site, function)`, the only way in which an operation comes to be recorded.

use std::sync::{PoisonError, RwLock};

use pyo3::prelude::*;
use unsugar_cpython::{
    self as cpython, Arguments, Builtin, Object, Owned, Raised, Result, name, raise,
};
use unsugar_report::{Outcome, Record};

use super::Recording;
use super::recording::aside_from_error;
use crate::Declaration;

/// Where records go.
#[derive(Clone, Copy)]
pub struct Sink {
    /// Whether a site's operations are worth recording.
    pub wants: fn(u32) -> bool,
    /// Receives each finished operation, on the thread that ran it.
    pub take: fn(Record),
}

static SINK: RwLock<Option<Sink>> = RwLock::new(None);

/// Sets the sink of the whole process. Without one, nothing is recorded.
pub fn set_sink(sink: Option<Sink>) {
    *SINK.write().unwrap_or_else(PoisonError::into_inner) = sink;
}

fn sink() -> Option<Sink> {
    *SINK.read().unwrap_or_else(PoisonError::into_inner)
}

/// `function`, such that each call of it is recorded as an operation of `site`.
pub fn at(site: &Object, function: &Object) -> Result<Owned> {
    static RECORDED: Builtin = builtin!(
        "recorded" "(*args, **kwargs)",
        "A runtime function whose calls are recorded.",
        |site_and_function, arguments| record(site_and_function, arguments)
    );
    if Declaration::behind(function).is_none() {
        return raise!(PyTypeError, "at() needs a function of unsugar.operator");
    }
    let site = cpython::attached(|_| site.bound().extract::<u32>())?;
    if !sink().is_some_and(|sink| (sink.wants)(site)) {
        return Ok(function.to_owned());
    }
    let pair = cpython::attached(|py| (site, function.bound()).into_pyobject(py))?;
    RECORDED.create(Object::of(&pair), name!("unsugar.operator"))
}

fn record(site_and_function: &Object, arguments: Arguments) -> Result<Owned> {
    let Some(&[site, callable]) = site_and_function.as_tuple() else {
        unreachable!("`at` made the pair")
    };
    let (Some(sink), Some(function)) = (sink(), Declaration::behind(callable)) else {
        return callable.call_with(arguments);
    };
    cpython::attach(|_| {
        let recording = Recording::new(&operands(function, arguments));
        let result = function.call_recorded(&recording, arguments);
        deliver(sink, site, &recording, result.as_ref());
        result
    })
}

/// The arguments in the order of the function's parameters.
fn operands<'a>(function: &Declaration, arguments: Arguments<'a>) -> Vec<&'a Object> {
    let mut keywords: Vec<_> =
        arguments.keyword_names.iter().zip(arguments.keyword_values).collect();
    keywords.sort_by_key(|(name, _)| function.parameter_position(&name.text()));
    let keywords = keywords.into_iter().map(|(_, value)| value);
    arguments.positional.iter().chain(keywords).copied().collect()
}

#[inline(never)]
fn deliver(
    sink: Sink,
    site: &Object,
    recording: &Recording,
    result: std::result::Result<&Owned, &Raised>,
) {
    let operation = recording.finish(result.map(|value| Some(value.clone())));
    let outcome: Option<Outcome> = operation.outcome;
    aside_from_error(|_| {
        if let (Ok(site), Some(outcome)) = (site.bound().extract(), outcome) {
            let (operands, steps) = (operation.operands, operation.steps);
            (sink.take)(Record {
                site,
                frame: cpython::interpreter::frame_address(),
                operands,
                outcome,
                steps,
            });
        }
    });
}
