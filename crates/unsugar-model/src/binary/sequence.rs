//! The `+` and `*` of built-in sequences, which are asked last and cannot decline.

use pyo3::exceptions::PyOverflowError;
use unsugar_cpython::slot::{self, Filled};
use unsugar_cpython::{Class, Name, Object, Owned, Result, name, raise};
use unsugar_record::Arithmetic::{Add, Multiply};

use super::{Operator, appending};
use crate::index::{is_index, to_size};
use crate::recorder::Recorder;

/// `None` if neither operand is such a sequence.
pub fn binary(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &Operator,
) -> Option<Result<Owned>> {
    Some(match operator.arithmetic {
        Add => concatenate(r, &a.slot(slot::CONCATENATE)?, &operator.method, b),
        Multiply if let Some(slot) = a.slot(slot::REPEAT) => repeat(r, &slot, &operator.method, b),
        Multiply => repeat(r, &b.slot(slot::REPEAT)?, &operator.reflected, a),
        _ => return None,
    })
}

pub fn in_place(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &Operator,
) -> Option<Result<Owned>> {
    match operator.arithmetic {
        Add if let Some(slot) = a.slot(slot::IN_PLACE_CONCATENATE) => {
            Some(concatenate(r, &slot, &operator.in_place, b))
        }
        Multiply if let Some(slot) = a.slot(slot::IN_PLACE_REPEAT) => {
            Some(repeat(r, &slot, &operator.in_place, b))
        }
        // So `n *= [0]` works for an `int`, and fails for an instance of any Python class.
        Multiply if a.class().has_sequence_table() && a.slot(slot::REPEAT).is_none() => None,
        _ => binary(r, a, b, operator),
    }
}

fn concatenate(
    r: impl Recorder,
    sequence: &Filled<slot::Binary>,
    name: &Name,
    other: &Object,
) -> Result<Owned> {
    r.leaf(name, &[sequence.receiver(), other], || {
        appending::concatenate(sequence.receiver(), other).unwrap_or_else(|| sequence.call(other))
    })
}

fn repeat(
    r: impl Recorder,
    sequence: &Filled<slot::Indexed>,
    name: &Name,
    times: &Object,
) -> Result<Owned> {
    if !is_index(times) {
        r.lookup(times.class(), name!("__index__"));
        let class = times.class().name(200);
        return raise!(PyTypeError, "can't multiply sequence by non-int of type '{class}'");
    }
    let count = to_size::<PyOverflowError>(r, times)?;
    r.leaf(name, &[sequence.receiver(), times], || sequence.call(count))
}
