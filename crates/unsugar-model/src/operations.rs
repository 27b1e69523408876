//! The functions that stand for operators, and the modelled built-in functions.

use unsugar_cpython::raise;
use unsugar_record::{Arithmetic, Comparison, Unary};

use crate::attribute::{delattr, getattr, getattr_optional, mro_getattr, setattr};
use crate::binary::{binary, in_place};
use crate::comparison::compare;
use crate::contains::contains;
use crate::iteration::{any, iter, iter_until, next};
use crate::length::len;
use crate::recorder::at;
use crate::subscript::{delitem, getitem, setitem};
use crate::truth::truth;
use crate::unary::unary;
use crate::{Declaration, shortcut};

/// On 3.10, the built-in function has its own message for a name that is not a string.
const GETATTR_CHECKS_THE_NAME: bool = !cfg!(Py_3_11);

macro_rules! comparison {
    ($comparison:expr) => {
        function!(Compare($comparison), "(a, b, /)",
            constcat::concat!("Same as a ", $comparison.symbol(), " b."),
            |r; a, b| compare(r, a, b, $comparison))
    };
}

macro_rules! arithmetic {
    ($family:ident($operator:expr), $suffix:literal, $protocol:ident) => {
        function!($family($operator), "(a, b, /)",
            constcat::concat!("Same as a ", $operator.symbol(), $suffix, " b."),
            |r; a, b| shortcut::arithmetic(r, a, $operator, b)
                .unwrap_or_else(|| $protocol(r, a, b, $operator)))
    };
}

macro_rules! binary {
    ($operator:expr) => {
        arithmetic!(Binary($operator), "", binary)
    };
}

macro_rules! in_place {
    ($operator:expr) => {
        arithmetic!(InPlace($operator), "=", in_place)
    };
}

macro_rules! unary {
    ($operator:expr) => {
        function!(Unary($operator), "(a, /)",
            constcat::concat!("Same as ", $operator.symbol(), "a."),
            |r; a| unary(r, a, $operator))
    };
}

/// Each of these has a dunder alias, as in the standard `operator` module.
pub static OPERATORS: &[Declaration] = &[
    function!(Contains, "(container, item)", "Same as item in container.",
        named |r; container, item| contains(r, container, item)),
    function!(Not, "(a, /)", "Same as not a.", |r; a| !truth(r, a)?),
    comparison!(Comparison::Lt),
    comparison!(Comparison::Le),
    comparison!(Comparison::Eq),
    comparison!(Comparison::Ne),
    comparison!(Comparison::Gt),
    comparison!(Comparison::Ge),
    binary!(Arithmetic::Add),
    binary!(Arithmetic::Subtract),
    binary!(Arithmetic::Multiply),
    binary!(Arithmetic::MatrixMultiply),
    binary!(Arithmetic::TrueDivide),
    binary!(Arithmetic::FloorDivide),
    binary!(Arithmetic::Remainder),
    binary!(Arithmetic::Power),
    binary!(Arithmetic::LeftShift),
    binary!(Arithmetic::RightShift),
    binary!(Arithmetic::And),
    binary!(Arithmetic::Or),
    binary!(Arithmetic::Xor),
    in_place!(Arithmetic::Add),
    in_place!(Arithmetic::Subtract),
    in_place!(Arithmetic::Multiply),
    in_place!(Arithmetic::MatrixMultiply),
    in_place!(Arithmetic::TrueDivide),
    in_place!(Arithmetic::FloorDivide),
    in_place!(Arithmetic::Remainder),
    in_place!(Arithmetic::Power),
    in_place!(Arithmetic::LeftShift),
    in_place!(Arithmetic::RightShift),
    in_place!(Arithmetic::And),
    in_place!(Arithmetic::Or),
    in_place!(Arithmetic::Xor),
    unary!(Unary::Negative),
    unary!(Unary::Positive),
    unary!(Unary::Invert),
    function!(GetItem, "(obj, key, /)", "Same as obj[key].", |r; obj, key| getitem(r, obj, key)),
    function!(SetItem, "(obj, key, value)", "Same as obj[key] = value.",
        named |r; obj, key, value| setitem(r, obj, key, value)),
    function!(DelItem, "(obj, key, /)", "Same as del obj[key].",
        |r; obj, key| delitem(r, obj, key)),
];

pub static OTHER_OPERATIONS: &[Declaration] = &[
    function!(Truth, "(a, /)", "Whether a is true, as an if statement tests it.",
        |r; a| truth(r, a)),
    function!(Is, "(a, b, /)", "Same as a is b.", |_; a, b| a.is(b)),
    function!(IsNot, "(a, b, /)", "Same as a is not b.", |_; a, b| !a.is(b)),
    function!(IsSymbolic, "(value, /)", "False: to the model, every value has a truth.",
        |_; _value| false),
    function!(LogicalAnd, "(a, b, /)", "Same as a and b.", |r; a, b| if truth(r, a)? { b } else { a }),
    function!(LogicalOr, "(a, b, /)", "Same as a or b.", |r; a, b| if truth(r, a)? { a } else { b }),
    function!(Where, "(test, a, b, /)", "Same as a if test else b.",
        |r; test, a, b| if truth(r, test)? { a } else { b }),
    function!(GetAttr, "(obj, name, default=<unrepresentable>, /)",
    "Same as obj.name. A default takes the place of AttributeError.",
    |r; obj, name, [default]| match default {
        _ if GETATTR_CHECKS_THE_NAME && !name.is_str() => {
            return raise!(PyTypeError, "getattr(): attribute name must be string");
        }
        None => getattr(r, obj, name)?,
        Some(default) => getattr_optional(r, obj, name)?.unwrap_or_else(|| default.to_owned()),
    }),
    function!(SetAttr, "(obj, name, value)", "Same as obj.name = value.",
        named |r; obj, name, value| setattr(r, obj, name, value)),
    function!(DelAttr, "(obj, name, /)", "Same as del obj.name.",
        |r; obj, name| delattr(r, obj, name)),
    function!(Iter, "(iterable, sentinel=<unrepresentable>, /)",
    "The iterator that a for statement uses. With a sentinel, one that calls until it comes.",
    |r; iterable, [sentinel]| match sentinel {
        None => iter(r, iterable),
        Some(sentinel) => iter_until(iterable, sentinel),
    }),
    function!(Next, "(iterator, default=<unrepresentable>, /)",
        "The iterator's next item. A default takes the place of StopIteration.",
        |r; iterator, [default]| next(r, iterator, default)),
    function!(At, "(site, function, /)",
        "The function, with its calls recorded as operations of that site of an explanation.",
        |_; site, function| at(site, function)),
];

pub static BUILTINS: &[Declaration] = &[
    function!(Any, "(iterable, /)", "Whether any item is true.", |r; iterable| any(r, iterable)),
    function!(Len, "(obj, /)", "The number of items in a container.", |r; obj| len(r, obj)),
    function!(MroGetAttr, "(type, name, /)",
        "The first value of name along the type's MRO, unbound, as special methods are found.",
        |r; class, name| mro_getattr(r, class, name)),
];
