//! The functions that stand for operators, and the modelled built-in functions.

use crate::attribute::{delattr, getattr, getattr_optional, mro_getattr, setattr};
use crate::binary::{self, binary, in_place};
use crate::comparison::{Comparison, compare};
use crate::contains::contains;
use crate::iteration::{any, iter, iter_until, next};
use crate::length::len;
use crate::raw::{Function, raise};
use crate::recorder::at;
use crate::subscript::{delitem, getitem, setitem};
use crate::truth::truth;
use crate::unary::{self, unary};

/// On 3.10, the built-in function has its own message for a name that is not a string.
const GETATTR_CHECKS_THE_NAME: bool = !cfg!(Py_3_11);

macro_rules! operator {
    ($name:literal: a $symbol:literal b, $protocol:ident $operator:expr) => {
        function!($name "(a, b, /)", concat!("Same as a ", $symbol, " b."), |r; a, b| $protocol(r, a, b, $operator))
    };
    ($name:literal: $symbol:literal a, $operator:expr) => {
        function!($name "(a, /)", concat!("Same as ", $symbol, "a."), |r; a| unary(r, a, $operator))
    };
}

/// Each of these has a dunder alias, as in the standard `operator` module.
pub static OPERATORS: &[Function] = &[
    function!("contains" "(container, item)", "Same as item in container.",
        named |r; container, item| contains(r, container, item)),
    function!("not_" "(a, /)", "Same as not a.", |r; a| !truth(r, a)?),
    operator!("lt": a "<" b, compare Comparison::Lt),
    operator!("le": a "<=" b, compare Comparison::Le),
    operator!("eq": a "==" b, compare Comparison::Eq),
    operator!("ne": a "!=" b, compare Comparison::Ne),
    operator!("gt": a ">" b, compare Comparison::Gt),
    operator!("ge": a ">=" b, compare Comparison::Ge),
    operator!("add": a "+" b, binary binary::ADD),
    operator!("sub": a "-" b, binary binary::SUBTRACT),
    operator!("mul": a "*" b, binary binary::MULTIPLY),
    operator!("matmul": a "@" b, binary binary::MATRIX_MULTIPLY),
    operator!("truediv": a "/" b, binary binary::TRUE_DIVIDE),
    operator!("floordiv": a "//" b, binary binary::FLOOR_DIVIDE),
    operator!("mod": a "%" b, binary binary::REMAINDER),
    operator!("pow": a "**" b, binary binary::POWER),
    operator!("lshift": a "<<" b, binary binary::LEFT_SHIFT),
    operator!("rshift": a ">>" b, binary binary::RIGHT_SHIFT),
    operator!("and_": a "&" b, binary binary::AND),
    operator!("or_": a "|" b, binary binary::OR),
    operator!("xor": a "^" b, binary binary::XOR),
    operator!("iadd": a "+=" b, in_place binary::ADD),
    operator!("isub": a "-=" b, in_place binary::SUBTRACT),
    operator!("imul": a "*=" b, in_place binary::MULTIPLY),
    operator!("imatmul": a "@=" b, in_place binary::MATRIX_MULTIPLY),
    operator!("itruediv": a "/=" b, in_place binary::TRUE_DIVIDE),
    operator!("ifloordiv": a "//=" b, in_place binary::FLOOR_DIVIDE),
    operator!("imod": a "%=" b, in_place binary::REMAINDER),
    operator!("ipow": a "**=" b, in_place binary::POWER),
    operator!("ilshift": a "<<=" b, in_place binary::LEFT_SHIFT),
    operator!("irshift": a ">>=" b, in_place binary::RIGHT_SHIFT),
    operator!("iand": a "&=" b, in_place binary::AND),
    operator!("ior": a "|=" b, in_place binary::OR),
    operator!("ixor": a "^=" b, in_place binary::XOR),
    operator!("neg": "-" a, unary::NEGATIVE),
    operator!("pos": "+" a, unary::POSITIVE),
    operator!("invert": "~" a, unary::INVERT),
    function!("getitem" "(obj, key, /)", "Same as obj[key].", |r; obj, key| getitem(r, obj, key)),
    function!("setitem" "(obj, key, value)", "Same as obj[key] = value.",
        named |r; obj, key, value| setitem(r, obj, key, value)),
    function!("delitem" "(obj, key, /)", "Same as del obj[key].",
        |r; obj, key| delitem(r, obj, key)),
];

pub static OTHER_OPERATIONS: &[Function] = &[
    function!("truth" "(a, /)", "Whether a is true, as an if statement tests it.",
        |r; a| truth(r, a)),
    function!("is_" "(a, b, /)", "Same as a is b.", |_; a, b| a.is(b)),
    function!("is_not" "(a, b, /)", "Same as a is not b.", |_; a, b| !a.is(b)),
    function!("getattr" "(obj, name, default=<unrepresentable>, /)",
    "Same as obj.name. A default takes the place of AttributeError.",
    |r; obj, name, [default]| match default {
        _ if GETATTR_CHECKS_THE_NAME && !name.is_str() => {
            return raise!(PyTypeError, "getattr(): attribute name must be string");
        }
        None => getattr(r, obj, name)?,
        Some(default) => getattr_optional(r, obj, name)?.unwrap_or_else(|| default.to_owned()),
    }),
    function!("setattr" "(obj, name, value)", "Same as obj.name = value.",
        named |r; obj, name, value| setattr(r, obj, name, value)),
    function!("delattr" "(obj, name, /)", "Same as del obj.name.",
        |r; obj, name| delattr(r, obj, name)),
    function!("iter" "(iterable, sentinel=<unrepresentable>, /)",
    "The iterator that a for statement uses. With a sentinel, one that calls until it comes.",
    |r; iterable, [sentinel]| match sentinel {
        None => iter(r, iterable),
        Some(sentinel) => iter_until(iterable, sentinel),
    }),
    function!("next" "(iterator, default=<unrepresentable>, /)",
        "The iterator's next item. A default takes the place of StopIteration.",
        |r; iterator, [default]| next(r, iterator, default)),
    function!("at" "(site, function, /)",
        "The function, with its calls recorded as operations of that site of an explanation.",
        |_; site, function| at(site, function)),
];

pub static BUILTINS: &[Function] = &[
    function!("any" "(iterable, /)", "Whether any item is true.", |r; iterable| any(r, iterable)),
    function!("len" "(obj, /)", "The number of items in a container.", |r; obj| len(r, obj)),
    function!("mro_getattr" "(type, name, /)",
        "The first value of name along the type's MRO, unbound, as special methods are found.",
        |r; class, name| mro_getattr(r, class, name)),
];
