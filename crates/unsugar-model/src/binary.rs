//! `a + b` and the other binary operators, and `a += b` and its like.
//!
//! The left operand's method is asked, then the right one's reflected method if its type differs.
//! A subclass on the right goes first if it overrides that method. A built-in sequence's `+` and
//! `*` come last of all. An augmented assignment asks the in-place method before any of these.

use pyo3::exceptions::PyOverflowError;
use pyo3::ffi::{binaryfunc, ssizeargfunc};

use crate::attribute::getattr_optional;
use crate::comparison::differs;
use crate::index::{is_index, to_size};
use crate::raw::slot::{self, Filled, Number, Slot};
use crate::raw::{Name, Object, Owned, Result, name, raise};
use crate::recorder::{Off, Recorder};
use crate::reflection::{self, answer, decline, is_proper_subclass, left_answer, right_answer};
use crate::shortcut;
use crate::special::{self, Method};

const HINTS_AT_PYTHON_2_PRINT: bool = !cfg!(Py_3_14);

pub struct Operator {
    symbol: &'static str,
    method: &'static Name,
    reflected: &'static Name,
    in_place: &'static Name,
    slot: Slot<Number>,
    in_place_slot: Slot<Number>,
}

macro_rules! operators {
    ($($slot:ident $in_place_slot:ident $name:literal $symbol:literal,)*) => {$(
        pub const $slot: &Operator = &Operator {
            symbol: $symbol,
            method: name!(concat!("__", $name, "__")),
            reflected: name!(concat!("__r", $name, "__")),
            in_place: name!(concat!("__i", $name, "__")),
            slot: slot::$slot,
            in_place_slot: slot::$in_place_slot,
        };
    )*};
}

operators! {
    ADD IN_PLACE_ADD "add" "+",
    SUBTRACT IN_PLACE_SUBTRACT "sub" "-",
    MULTIPLY IN_PLACE_MULTIPLY "mul" "*",
    MATRIX_MULTIPLY IN_PLACE_MATRIX_MULTIPLY "matmul" "@",
    TRUE_DIVIDE IN_PLACE_TRUE_DIVIDE "truediv" "/",
    FLOOR_DIVIDE IN_PLACE_FLOOR_DIVIDE "floordiv" "//",
    REMAINDER IN_PLACE_REMAINDER "mod" "%",
    POWER IN_PLACE_POWER "pow" "**",
    LEFT_SHIFT IN_PLACE_LEFT_SHIFT "lshift" "<<",
    RIGHT_SHIFT IN_PLACE_RIGHT_SHIFT "rshift" ">>",
    AND IN_PLACE_AND "and" "&",
    OR IN_PLACE_OR "or" "|",
    XOR IN_PLACE_XOR "xor" "^",
}

#[inline(always)]
pub fn binary(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    answer(as_numbers(r, a, b, operator)).unwrap_or_else(|| as_sequences(r, a, b, operator))
}

#[inline(always)]
pub fn in_place(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    let name = operator.in_place;
    let result = match a.slot(operator.in_place_slot) {
        Some(slot) if slot.is_stock() => answer(call_in_place_method(r, a, b, name)),
        Some(slot) => answer(r.leaf(name, &[a, b], || slot.call(a, b))),
        None => {
            r.absent(a.class(), name);
            None
        }
    };
    if let Some(result) = result {
        return result;
    }
    if a.slot(operator.slot).is_some() {
        r.fallback("use the plain operator");
    }
    answer(as_numbers(r, a, b, operator))
        .unwrap_or_else(|| as_sequences_in_place(r, a, b, operator))
}

#[inline(never)]
fn call_in_place_method(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    name: &'static Name,
) -> Result<Owned> {
    special::call(r, name, &[a, b])
}

/// Asks each operand's slot. One that both types have is asked once, and answers for both.
#[inline(always)]
fn as_numbers(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    let left = a.slot(operator.slot);
    match left {
        Some(left) if a.class().is(b.class()) || left.is_as_in(b.class()) => {
            ask_only_left(r, &left, b, operator)
        }
        _ => ask_in_turn(r, a, b, operator),
    }
}

#[inline(always)]
fn ask_only_left(
    r: impl Recorder,
    left: &Filled<Number>,
    b: &Object,
    operator: &Operator,
) -> Result<Owned> {
    let a = left.receiver;
    if left.is_stock() {
        return ask_methods(r, a, b, operator);
    }
    let result = r.leaf(
        operator.method,
        &[a, b],
        #[inline(always)]
        || shortcut::arithmetic(a, operator.symbol, b).unwrap_or_else(|| left.call(a, b)),
    );
    let same_type = a.class().is(b.class());
    r.skip(
        b.class(),
        operator.reflected,
        if same_type { SAME_TYPE } else { "one built-in method serves both types" },
    );
    result
}

const SAME_TYPE: &str = "both operands have the same type";

#[inline(never)]
fn ask_in_turn(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    let ask = |slot: &Filled<Number>, name, operands: [&Object; 2]| match slot.is_stock() {
        true => ask_methods(r, a, b, operator),
        false => r.leaf(name, &operands, || slot.call(a, b)),
    };
    let mut right = b.slot(operator.slot);
    let has_right = right.is_some();
    if let Some(left) = a.slot(operator.slot) {
        if let Some(right) = right.take_if(|_| is_proper_subclass(b, a)) {
            reflection::right_goes_first(r);
            let result = ask(&right, operator.reflected, [b, a]);
            if let Some(result) = right_answer(r, result, a, operator.method) {
                return result;
            }
        }
        let result = ask(&left, operator.method, [a, b]);
        let result = if right.is_some() {
            left_answer(r, result, b, operator.reflected)
        } else {
            answer(result)
        };
        if let Some(result) = result {
            return result;
        }
    } else {
        r.absent(a.class(), operator.method);
        if has_right {
            r.skip(
                a.class(),
                operator.method,
                "a sequence's own method is asked only if the other operand declines",
            );
        }
    }
    if !has_right && a.slot(operator.slot).is_some() {
        r.absent(b.class(), operator.reflected);
    }
    right.map_or_else(decline, |right| ask(&right, operator.reflected, [b, a]))
}

/// Asks the special methods of whichever operands define them in Python.
#[inline(never)]
fn ask_methods(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    let has_methods =
        |operand: &Object| operand.slot(operator.slot).is_some_and(|slot| slot.is_stock());
    let ask = |name, operands: [&Object; 2]| match Method::find_optional(r, operands[0], name)? {
        Some(method) => method.call(r, &operands),
        None => decline(),
    };
    let mut right_waits = !a.class().is(b.class()) && has_methods(b);
    if has_methods(a) {
        if right_waits && is_proper_subclass(b, a) && overrides(b, a, operator.reflected)? {
            reflection::right_goes_first(r);
            if let Some(result) =
                right_answer(r, ask(operator.reflected, [b, a]), a, operator.method)
            {
                return result;
            }
            right_waits = false;
        }
        let result = ask(operator.method, [a, b]);
        if a.class().is(b.class()) {
            r.skip(b.class(), operator.reflected, SAME_TYPE);
            return result;
        }
        if !right_waits {
            return result;
        }
        if let Some(result) = left_answer(r, result, b, operator.reflected) {
            return result;
        }
    }
    if right_waits { ask(operator.reflected, [b, a]) } else { decline() }
}

/// Whether the class of `b` has another attribute `name` than the class of `a`.
fn overrides(b: &Object, a: &Object, name: &Name) -> Result<bool> {
    let attribute =
        |operand: &Object| getattr_optional(Off, &Object::to_owned(operand.class()), name);
    let Some(of_subclass) = attribute(b)? else {
        return Ok(false);
    };
    attribute(a)?.map_or(Ok(true), |of_base| differs(&of_base, &of_subclass))
}

#[inline(never)]
fn as_sequences(r: impl Recorder, a: &Object, b: &Object, operator: &Operator) -> Result<Owned> {
    match operator.symbol {
        "+" if let Some(slot) = a.slot(slot::CONCATENATE) => {
            concatenate(r, &slot, operator.method, b)
        }
        "*" if let Some(slot) = a.slot(slot::REPEAT) => repeat(r, &slot, operator.method, b),
        "*" if let Some(slot) = b.slot(slot::REPEAT) => repeat(r, &slot, operator.reflected, a),
        ">>" if HINTS_AT_PYTHON_2_PRINT && a.builtin_function_name() == Some(c"print") => {
            unsupported(
                r,
                a,
                b,
                operator,
                ">>",
                ". Did you mean \"print(<message>, file=<output_stream>)\"?",
            )
        }
        "**" => unsupported(r, a, b, operator, "** or pow()", ""),
        symbol => unsupported(r, a, b, operator, symbol, ""),
    }
}

#[inline(never)]
fn as_sequences_in_place(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &Operator,
) -> Result<Owned> {
    match operator.symbol {
        "+" if let Some(slot) = a.slot(slot::IN_PLACE_CONCATENATE) => {
            concatenate(r, &slot, operator.in_place, b)
        }
        "+" if let Some(slot) = a.slot(slot::CONCATENATE) => {
            concatenate(r, &slot, operator.method, b)
        }
        "*" if let Some(slot) = a.slot(slot::IN_PLACE_REPEAT) => {
            repeat(r, &slot, operator.in_place, b)
        }
        "*" if let Some(slot) = a.slot(slot::REPEAT) => repeat(r, &slot, operator.method, b),
        // So `n *= [0]` works for an `int`, and fails for an instance of any Python class.
        "*" if !a.class().has_sequence_table()
            && let Some(slot) = b.slot(slot::REPEAT) =>
        {
            repeat(r, &slot, operator.reflected, a)
        }
        symbol => unsupported(r, a, b, operator, &format!("{symbol}="), ""),
    }
}

fn concatenate(
    r: impl Recorder,
    sequence: &Filled<binaryfunc>,
    name: &Name,
    other: &Object,
) -> Result<Owned> {
    r.leaf(name, &[sequence.receiver, other], || sequence.call(other))
}

fn repeat(
    r: impl Recorder,
    sequence: &Filled<ssizeargfunc>,
    name: &Name,
    times: &Object,
) -> Result<Owned> {
    if !is_index(times) {
        r.lookup(times.class(), name!("__index__"));
        return raise!(
            PyTypeError,
            "can't multiply sequence by non-int of type '{}'",
            times.class().name(200)
        );
    }
    let count = to_size::<PyOverflowError>(r, times)?;
    r.leaf(name, &[sequence.receiver, times], || sequence.call(count))
}

#[cold]
fn unsupported(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &Operator,
    symbol: &str,
    hint: &str,
) -> Result<Owned> {
    if a.slot(operator.slot).is_none() && b.slot(operator.slot).is_none() {
        r.absent(b.class(), operator.reflected);
    }
    let (left, right) = (a.class().name(100), b.class().name(100));
    raise!(PyTypeError, "unsupported operand type(s) for {symbol}: '{left}' and '{right}'{hint}")
}
