//! `-a`, `+a` and `~a`.

use unsugar_cpython::{Class, Object, Owned, Result, name, raise, slot};
use unsugar_record::Unary::{self, *};

use crate::recorder::Recorder;
use crate::special;

#[inline(always)]
pub fn unary(r: impl Recorder, a: &Object, operator: Unary) -> Result<Owned> {
    let (name, slot) = match operator {
        Negative => (name!(Negative.method()), slot::NEGATIVE),
        Positive => (name!(Positive.method()), slot::POSITIVE),
        Invert => (name!(Invert.method()), slot::INVERT),
    };
    match a.slot(slot) {
        Some(slot) if slot.is_in_python() => special::call(r, name, &[a]),
        Some(slot) => r.leaf(name, &[a], || slot.call()),
        None => {
            r.lookup(a.class(), name);
            let symbol = operator.symbol();
            raise!(PyTypeError, "bad operand type for unary {symbol}: '{}'", a.class().name(200))
        }
    }
}
