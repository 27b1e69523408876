//! `a + b` and the other binary operators, and `a += b` and its like.
//!
//! ```text
//! a += b    a.__iadd__(b), then as a + b
//! a + b     b.__radd__(a), if b is of a subclass that overrides it
//!           a.__add__(b)
//!           b.__radd__(a), if the types differ and it has not been asked
//!           a built-in sequence's + or *
//!           TypeError
//! ```
//!
//! The first that exists and does not return NotImplemented gives the result.
//!
//! <https://docs.python.org/3/reference/datamodel.html#emulating-numeric-types>

pub mod appending;
mod method;
mod sequence;

use unsugar_cpython::{Class, Object, Owned, Result, raise};
use unsugar_record::{Arithmetic, Resort};

use crate::recorder::Recorder;
use crate::reflection::{self, answer, left_answer, right_answer};
use method::{Method, Operator};

const HINTS_AT_PYTHON_2_PRINT: bool = !cfg!(Py_3_14);

#[inline(never)]
pub fn binary(r: impl Recorder, a: &Object, b: &Object, operator: Arithmetic) -> Result<Owned> {
    let operator = Operator::of(operator);
    answer(ask_operands(r, a, b, operator))
        .or_else(|| sequence::binary(r, a, b, operator))
        .unwrap_or_else(|| unsupported(r, a, b, operator, false))
}

#[inline(never)]
pub fn in_place(r: impl Recorder, a: &Object, b: &Object, operator: Arithmetic) -> Result<Owned> {
    let operator = Operator::of(operator);
    if let Some(result) = answer(method::ask_in_place(r, a, b, operator)) {
        return result;
    }
    if operator.is_on(a) {
        r.fallback(Resort::PlainOperator);
    }
    answer(ask_operands(r, a, b, operator))
        .or_else(|| sequence::in_place(r, a, b, operator))
        .unwrap_or_else(|| unsupported(r, a, b, operator, true))
}

#[inline(always)]
fn ask_operands(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &'static Operator,
) -> Result<Owned> {
    let (left, right) = Method::of_both(a, b, operator);
    if left.is_none() {
        r.absent(a.class(), &operator.method);
    }
    if left.is_none() && right.is_some() {
        let reason = "a sequence's own method is asked only if the other operand declines";
        r.skip(a.class(), &operator.method, reason);
    }
    let only_left = left.is_some() && !operator.is_on(b);
    let result = take_turns(r, left, right)?;
    if only_left && result.is_not_implemented() {
        r.absent(b.class(), &operator.reflected);
    }
    Ok(result)
}

/// Asks the left operand's method and the right one's reflected method, until one answers.
#[inline(always)]
fn take_turns(r: impl Recorder, left: Option<Method>, mut right: Option<Method>) -> Result<Owned> {
    let Some(left) = left else {
        return right.map_or_else(reflection::decline, |right| right.ask(r));
    };
    let (a, b, operator) = (left.receiver, left.other, left.operator);
    if let Some(first) = &right
        && reflection::is_proper_subclass(b, a)
        && first.overrides()?
    {
        reflection::right_goes_first(r);
        if let Some(result) = right_answer(r, first.ask(r), a, &operator.method) {
            return result;
        }
        right = None;
    }
    let result = left.ask(r);
    if let Some(reason) = left.speaks_for_both() {
        r.skip(b.class(), &operator.reflected, reason);
        return result;
    }
    let Some(right) = right else {
        return result;
    };
    left_answer(r, result, b, &operator.reflected).unwrap_or_else(|| right.ask(r))
}

#[cold]
fn unsupported(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &Operator,
    in_place: bool,
) -> Result<Owned> {
    if !operator.is_on(a) && !operator.is_on(b) {
        r.absent(b.class(), &operator.reflected);
    }
    let is_print = HINTS_AT_PYTHON_2_PRINT && a.builtin_function_name() == Some(c"print");
    let (suffix, hint) = match operator.arithmetic {
        _ if in_place => ("=", ""),
        Arithmetic::Power => (" or pow()", ""),
        Arithmetic::RightShift if is_print => {
            ("", ". Did you mean \"print(<message>, file=<output_stream>)\"?")
        }
        _ => ("", ""),
    };
    let (symbol, a, b) = (operator.arithmetic.symbol(), a.class().name(100), b.class().name(100));
    raise!(PyTypeError, "unsupported operand type(s) for {symbol}{suffix}: '{a}' and '{b}'{hint}")
}
