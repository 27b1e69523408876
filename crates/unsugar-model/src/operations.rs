//! The functions that stand for operators, and the modelled built-in functions.

use crate::raw::Function;
use crate::recorder::at;

/// Each of these has a dunder alias, as in the standard `operator` module.
pub static OPERATORS: &[Function] = &[];

#[rustfmt::skip]
pub static OTHER_OPERATIONS: &[Function] = &[
    function!("is_" "(a, b, /)", "Same as a is b.", |_; a, b| a.is(b)),
    function!("is_not" "(a, b, /)", "Same as a is not b.", |_; a, b| !a.is(b)),
    function!("at" "(site, function, /)", "The function, with its calls recorded for an explanation.", |_; site, function| at(site, function)),
];

pub static BUILTINS: &[Function] = &[];
