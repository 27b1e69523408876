//! What the commonest leaves would answer, where that is less work than calling them.
//!
//! These stand in for one built-in method, never for a protocol. Each gives `None` unless it is
//! sure which method would be asked, and that the method cannot object to the operands.

use unsugar_cpython::{self as cpython, Class, Object, Owned, Result, Type, collection, slot};
use unsugar_record::{Arithmetic, Comparison, Function};

use crate::binary::appending;
use crate::recorder::{Off, Recorder};

/// The result of an operation that the first method asked, a built-in one, would answer.
#[inline]
pub fn operation(function: Function, operands: &[&Object]) -> Option<Result<Owned>> {
    let boolean = |answer| cpython::boolean(answer).to_owned();
    match (function, operands) {
        (Function::Binary(operator), &[a, b]) if a.class().is(b.class()) => {
            arithmetic(Off, a, operator, b)
        }
        (Function::Compare(comparison), &[a, b]) => compare(a, comparison, b).map(boolean).map(Ok),
        (Function::GetAttr, &[object, name]) => attribute(Off, object, name).map(Ok),
        (Function::GetItem, &[sequence, key]) => item(sequence, key).map(Ok),
        (Function::Truth, &[value]) => value.as_bool().map(boolean).map(Ok),
        _ => None,
    }
}

/// A recording shows the method itself, and so takes the long way.
#[inline(always)]
pub fn arithmetic(
    r: impl Recorder,
    a: &Object,
    operator: Arithmetic,
    b: &Object,
) -> Option<Result<Owned>> {
    use Arithmetic::*;
    if r.recording().is_some() {
        return None;
    }
    if let (Some(a), Some(b)) = (a.small_int(), b.small_int())
        && operator != TrueDivide
    {
        return Some(cpython::long(match operator {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            FloorDivide if b > 0 => (a as i32).div_euclid(b as i32).into(),
            Remainder if b > 0 => (a as i32).rem_euclid(b as i32).into(),
            _ => return None,
        }));
    }
    if operator == Add && a.class().is(Type::str()) {
        return appending::concatenate(a, b);
    }
    // A small `int` is exactly a float.
    let real = |number: &Object| number.exact_float().or_else(|| Some(number.small_int()? as f64));
    let (a, b) = (real(a)?, real(b)?);
    Some(cpython::float(match operator {
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        TrueDivide if b != 0.0 => a / b,
        _ => return None,
    }))
}

#[inline(always)]
pub fn compare(a: &Object, comparison: Comparison, b: &Object) -> Option<bool> {
    if let Some(a) = a.small_int() {
        return Some(holds(a, comparison, b.small_int()?));
    }
    if let Some(a) = a.exact_float() {
        return Some(holds(a, comparison, b.exact_float()?));
    }
    let lengths_differ = a.exact_str_length()? != b.exact_str_length()?;
    match comparison {
        Comparison::Eq if lengths_differ => Some(false),
        Comparison::Ne if lengths_differ => Some(true),
        _ => None,
    }
}

#[inline(always)]
fn holds<T: PartialOrd>(a: T, comparison: Comparison, b: T) -> bool {
    match comparison {
        Comparison::Lt => a < b,
        Comparison::Le => a <= b,
        Comparison::Eq => a == b,
        Comparison::Ne => a != b,
        Comparison::Gt => a > b,
        Comparison::Ge => a >= b,
    }
}

/// An attribute that only the instance has, found by `object.__getattribute__`.
#[inline(always)]
pub fn attribute(r: impl Recorder, object: &Object, name: &Object) -> Option<Owned> {
    let is_usual = object.slot(slot::GET_ATTRIBUTE)?.is_as_in(Type::object());
    (is_usual && r.recording().is_none()).then(|| object.known_attribute(name))?
}

/// `type.__instancecheck__`, for an object whose `__class__` cannot be another than its type.
#[inline(always)]
pub fn is_instance(object: &Object, class: &Type) -> Option<bool> {
    let plain =
        [Type::int(), Type::str(), Type::float(), Type::list(), Type::tuple(), Type::dict()];
    (class.class().is(Type::metatype()) && plain.iter().any(|plain| plain.is(object.class())))
        .then(|| object.class().is_subtype(class))
}

#[inline(always)]
pub fn item(sequence: &Object, key: &Object) -> Option<Owned> {
    if sequence.class().is(Type::list()) {
        sequence.list_item(position(sequence, key)?)
    } else if sequence.class().is(Type::tuple()) {
        let item = sequence.as_tuple()?.get(position(sequence, key)?)?;
        Some(Object::to_owned(item))
    } else {
        None
    }
}

#[inline(always)]
pub fn set_item(sequence: &Object, key: &Object, value: &Object) -> Option<()> {
    let is_list = sequence.class().is(Type::list());
    (is_list && sequence.replace_list_item(position(sequence, key)?, value)).then_some(())
}

#[inline(always)]
fn position(sequence: &Object, key: &Object) -> Option<usize> {
    match key.small_int()? as isize {
        index @ 0.. => Some(index as usize),
        from_end => collection::exact_size(sequence)?.checked_add_signed(from_end),
    }
}
