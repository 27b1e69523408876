//! The value of a small `int`, which the C API gives only through a call. See `longintrepr.h`.

use std::cell::Cell;
use std::ptr;

use pyo3::ffi;

use crate::process::Guarded;
use crate::{Class, Object, Result, Type};

#[repr(C)]
struct Layout {
    header: ffi::PyObject,
    size: isize,
    digit: u32,
}

/// `int`, once the check has passed. One comparison then answers for the type and the layout.
static CHECKED: Guarded<Cell<*mut ffi::PyTypeObject>> = Guarded::cell(ptr::null_mut());

impl Object {
    /// The value of an exact `int` of one digit, which is less than 2 ** 30 in size. It is only a
    /// shortcut, and may be `None` for any.
    #[inline(always)]
    pub fn small_int(&self) -> Option<i64> {
        (self.class().as_type_ptr() == CHECKED.get()).then(|| unsafe { read(self) })?
    }
}

/// # Safety
/// `int` is one, with digits of 32 bits.
#[inline(always)]
unsafe fn read(int: &Object) -> Option<i64> {
    let int = int.as_ptr().cast::<Layout>();
    let size = unsafe { (*int).size };
    let sign = match cfg!(Py_3_12) {
        // The number of digits stands above three bits, of which two give the sign.
        true => (size < 2 << 3).then_some(1 - (size & 3))?,
        false if size == 0 => return Some(0),
        false => (size.abs() == 1).then_some(size)?,
    };
    Some(sign as i64 * i64::from(unsafe { (*int).digit }))
}

pub fn check() -> Result<()> {
    const LIMIT: i64 = 1 << 30;
    let int = Type::int().as_type_ptr();
    let mut agrees = unsafe { (*int).tp_itemsize } == 4;
    for value in [0, 1, -1, 1000, LIMIT - 1, 1 - LIMIT, LIMIT, -LIMIT, i64::MAX] {
        let expected = (value.abs() < LIMIT).then_some(value);
        agrees = agrees && unsafe { read(&*crate::long(value)?) } == expected;
    }
    CHECKED.set(if agrees { int } else { ptr::null_mut() });
    Ok(())
}
