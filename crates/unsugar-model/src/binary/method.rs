//! How an operand's method for a binary operator is found and called.
//!
//! A built-in type has one function in a slot, which is both its `__add__` and its `__radd__`.

use unsugar_cpython::slot::{self, Filled, Number, Slot};
use unsugar_cpython::{Class, Name, Object, Owned, Result};
use unsugar_record::Arithmetic;

use super::take_turns;
use crate::attribute::getattr_optional;
use crate::comparison::differs;
use crate::recorder::{Off, Recorder};
use crate::reflection::decline;
use crate::special;

/// An operator's special methods and slots.
pub struct Operator {
    pub arithmetic: Arithmetic,
    pub method: Name,
    pub reflected: Name,
    pub in_place: Name,
    slot: Slot<Number>,
    in_place_slot: Slot<Number>,
}

impl Operator {
    #[inline(always)]
    pub fn of(arithmetic: Arithmetic) -> &'static Operator {
        use Arithmetic::*;
        use slot::*;
        static ALL: [Operator; Arithmetic::ALL.len()] = [
            Operator::new(Add, ADD, IN_PLACE_ADD),
            Operator::new(Subtract, SUBTRACT, IN_PLACE_SUBTRACT),
            Operator::new(Multiply, MULTIPLY, IN_PLACE_MULTIPLY),
            Operator::new(MatrixMultiply, MATRIX_MULTIPLY, IN_PLACE_MATRIX_MULTIPLY),
            Operator::new(TrueDivide, TRUE_DIVIDE, IN_PLACE_TRUE_DIVIDE),
            Operator::new(FloorDivide, FLOOR_DIVIDE, IN_PLACE_FLOOR_DIVIDE),
            Operator::new(Remainder, REMAINDER, IN_PLACE_REMAINDER),
            Operator::new(Power, POWER, IN_PLACE_POWER),
            Operator::new(LeftShift, LEFT_SHIFT, IN_PLACE_LEFT_SHIFT),
            Operator::new(RightShift, RIGHT_SHIFT, IN_PLACE_RIGHT_SHIFT),
            Operator::new(And, AND, IN_PLACE_AND),
            Operator::new(Or, OR, IN_PLACE_OR),
            Operator::new(Xor, XOR, IN_PLACE_XOR),
        ];
        &ALL[arithmetic as usize]
    }

    const fn new(arithmetic: Arithmetic, slot: Slot<Number>, in_place_slot: Slot<Number>) -> Self {
        let [method, reflected, in_place] = arithmetic.methods();
        let (method, reflected, in_place) =
            (Name::new(method), Name::new(reflected), Name::new(in_place));
        Operator { arithmetic, method, reflected, in_place, slot, in_place_slot }
    }

    /// Whether the type of `operand` has this operator, on either side, other than as a sequence.
    #[inline(always)]
    pub fn is_on(&self, operand: &Object) -> bool {
        operand.slot(self.slot).is_some()
    }
}

/// The left operand's method, or the right operand's reflected one.
pub struct Method<'a> {
    pub receiver: &'a Object,
    pub other: &'a Object,
    pub operator: &'static Operator,
    is_reflected: bool,
    kind: Kind<'a>,
}

enum Kind<'a> {
    BuiltIn(Filled<'a, Number>),
    /// One built-in function that the types of both operands have.
    Shared(Filled<'a, Number>),
    Python,
    /// When its turn comes, CPython starts afresh among the methods that are written in Python.
    /// That shows if the built-in method has changed an operand's class meanwhile.
    PythonBesideBuiltIn,
}

impl<'a> Method<'a> {
    /// The right operand has none of its own if it would be the left one's.
    #[inline(always)]
    pub fn of_both(
        a: &'a Object,
        b: &'a Object,
        operator: &'static Operator,
    ) -> (Option<Self>, Option<Self>) {
        let kind = |slot: Filled<'a, Number>| match slot.is_in_python() {
            true => Kind::PythonBesideBuiltIn,
            false => Kind::BuiltIn(slot),
        };
        let (left, right) = match a.slot(operator.slot) {
            Some(left) if a.class().is(b.class()) || left.is_as_in(b.class()) => {
                if left.is_in_python() {
                    return Method::in_python(a, b, operator);
                }
                (Some(Kind::Shared(left)), None)
            }
            left => (left.map(kind), b.slot(operator.slot).map(kind)),
        };
        Method::pair(a, b, operator, left, right)
    }

    #[inline(always)]
    fn in_python(
        a: &'a Object,
        b: &'a Object,
        operator: &'static Operator,
    ) -> (Option<Self>, Option<Self>) {
        let kind =
            |operand: &Object| operand.slot(operator.slot)?.is_in_python().then_some(Kind::Python);
        let right = if a.class().is(b.class()) { None } else { kind(b) };
        Method::pair(a, b, operator, kind(a), right)
    }

    #[inline(always)]
    fn pair(
        a: &'a Object,
        b: &'a Object,
        operator: &'static Operator,
        left: Option<Kind<'a>>,
        right: Option<Kind<'a>>,
    ) -> (Option<Self>, Option<Self>) {
        (
            left.map(|kind| Method { receiver: a, other: b, operator, is_reflected: false, kind }),
            right.map(|kind| Method { receiver: b, other: a, operator, is_reflected: true, kind }),
        )
    }

    #[inline(always)]
    pub fn ask(&self, r: impl Recorder) -> Result<Owned> {
        let &Method { receiver, other, operator, is_reflected, .. } = self;
        let name = if is_reflected { &operator.reflected } else { &operator.method };
        match &self.kind {
            Kind::BuiltIn(slot) | Kind::Shared(slot) => r.leaf(name, &[receiver, other], || {
                if is_reflected { slot.call_reflected(other) } else { slot.call(other) }
            }),
            Kind::Python => call_method(r, receiver, other, name),
            Kind::PythonBesideBuiltIn if is_reflected => start_afresh(r, other, receiver, operator),
            Kind::PythonBesideBuiltIn => start_afresh(r, receiver, other, operator),
        }
    }

    /// Whether a subclass's reflected method is another than the one that its base has.
    pub fn overrides(&self) -> Result<bool> {
        let Kind::Python = self.kind else {
            return Ok(true);
        };
        let name = &self.operator.reflected;
        let attribute = |operand: &Object| getattr_optional(Off, &operand.class().hold(), name);
        let Some(of_subclass) = attribute(self.receiver)? else {
            return Ok(false);
        };
        attribute(self.other)?.map_or(Ok(true), |of_base| differs(&of_base, &of_subclass))
    }

    /// Why the right operand gets no turn after this method of the left one, if it gets none.
    #[inline(always)]
    pub fn speaks_for_both(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Shared(_) | Kind::Python if self.receiver.class().is(self.other.class()) => {
                Some("both operands have the same type")
            }
            Kind::Shared(_) => Some("one built-in method serves both types"),
            _ => None,
        }
    }
}

#[inline(never)]
fn start_afresh(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &'static Operator,
) -> Result<Owned> {
    let (left, right) = Method::in_python(a, b, operator);
    take_turns(r, left, right)
}

#[inline(never)]
fn call_method(
    r: impl Recorder,
    receiver: &Object,
    other: &Object,
    name: &'static Name,
) -> Result<Owned> {
    let method = special::Method::find_optional(r, receiver, name)?;
    method.map_or_else(decline, |method| method.call(r, &[receiver, other]))
}

#[inline(always)]
pub fn ask_in_place(
    r: impl Recorder,
    a: &Object,
    b: &Object,
    operator: &'static Operator,
) -> Result<Owned> {
    let name = &operator.in_place;
    match a.slot(operator.in_place_slot) {
        Some(slot) if slot.is_in_python() => special::call(r, name, &[a, b]),
        Some(slot) => r.leaf(name, &[a, b], || slot.call(b)),
        None => {
            r.absent(a.class(), name);
            decline()
        }
    }
}
