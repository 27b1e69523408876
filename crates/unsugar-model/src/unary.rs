//! `-a`, `+a` and `~a`.

use pyo3::ffi::unaryfunc;

use crate::raw::slot::{self, Slot};
use crate::raw::{Name, Object, Owned, Result, name, raise};
use crate::recorder::Recorder;
use crate::special;

pub struct Operator(&'static str, &'static Name, Slot<unaryfunc>);

pub const NEGATIVE: Operator = Operator("-", name!("__neg__"), slot::NEGATIVE);
pub const POSITIVE: Operator = Operator("+", name!("__pos__"), slot::POSITIVE);
pub const INVERT: Operator = Operator("~", name!("__invert__"), slot::INVERT);

#[inline(always)]
pub fn unary(
    r: impl Recorder,
    a: &Object,
    Operator(symbol, name, slot): Operator,
) -> Result<Owned> {
    match a.slot(slot) {
        Some(slot) if slot.is_stock() => special::call(r, name, &[a]),
        Some(slot) => r.leaf(name, &[a], || slot.call()),
        None => {
            r.lookup(a.class(), name);
            raise!(PyTypeError, "bad operand type for unary {symbol}: '{}'", a.class().name(200))
        }
    }
}
