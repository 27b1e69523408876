//! Type slots: the table by which CPython knows whether a type takes part in a protocol.
//!
//! A class that defines a special method in Python gets, in the slot, a function of CPython's that
//! looks the method up and calls it. The model recognises those functions and does their work
//! itself. Any other function is a built-in type's own, and is called as a leaf.

use std::cell::Cell;
use std::ffi::c_int;
use std::marker::PhantomData;
use std::mem::{offset_of, transmute};
use std::ptr::{self, NonNull};

use pyo3::ffi::{self, PyHeapTypeObject, PyTypeObject};
use pyo3::prelude::*;

use crate::collection::{answer, done};
use crate::process::{Guarded, with_probe_class};
use crate::{Class, Object, Owned, Raised, Result, Type};

/// The place of one slot. `F` stands for the signature of its function.
pub struct Slot<F> {
    /// Where the type points to the sub-table that holds it, and where a class embeds that table.
    table: Option<(usize, usize)>,
    offset: usize,
    signature: PhantomData<F>,
}

impl<F> Clone for Slot<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Slot<F> {}

/// The signature of a binary operator's slot. That of `**` takes a modulus as well.
pub enum Number {}
pub type Unary = ffi::unaryfunc;
pub type Binary = ffi::binaryfunc;
pub type Indexed = ffi::ssizeargfunc;
pub type Length = ffi::lenfunc;
pub type Contains = ffi::objobjproc;

macro_rules! slots {
    ($($name:ident: $signature:ty = $($path:ident).+;)*) => {$(
        pub const $name: Slot<$signature> = slots!(@place $($path).+);
    )*};
    (@place number.$field:ident) => { slots!(@table tp_as_number as_number PyNumberMethods $field) };
    (@place sequence.$field:ident) => { slots!(@table tp_as_sequence as_sequence PySequenceMethods $field) };
    (@place mapping.$field:ident) => { slots!(@table tp_as_mapping as_mapping PyMappingMethods $field) };
    (@place $field:ident) => {
        Slot { table: None, offset: offset_of!(PyTypeObject, $field), signature: PhantomData }
    };
    (@table $pointer:ident $embedded:ident $table:ident $field:ident) => {
        Slot {
            table: Some((offset_of!(PyTypeObject, $pointer), offset_of!(PyHeapTypeObject, $embedded))),
            offset: offset_of!(ffi::$table, $field),
            signature: PhantomData,
        }
    };
}

slots! {
    ADD: Number = number.nb_add;
    SUBTRACT: Number = number.nb_subtract;
    MULTIPLY: Number = number.nb_multiply;
    MATRIX_MULTIPLY: Number = number.nb_matrix_multiply;
    TRUE_DIVIDE: Number = number.nb_true_divide;
    FLOOR_DIVIDE: Number = number.nb_floor_divide;
    REMAINDER: Number = number.nb_remainder;
    POWER: Number = number.nb_power;
    LEFT_SHIFT: Number = number.nb_lshift;
    RIGHT_SHIFT: Number = number.nb_rshift;
    AND: Number = number.nb_and;
    OR: Number = number.nb_or;
    XOR: Number = number.nb_xor;
    IN_PLACE_ADD: Number = number.nb_inplace_add;
    IN_PLACE_SUBTRACT: Number = number.nb_inplace_subtract;
    IN_PLACE_MULTIPLY: Number = number.nb_inplace_multiply;
    IN_PLACE_MATRIX_MULTIPLY: Number = number.nb_inplace_matrix_multiply;
    IN_PLACE_TRUE_DIVIDE: Number = number.nb_inplace_true_divide;
    IN_PLACE_FLOOR_DIVIDE: Number = number.nb_inplace_floor_divide;
    IN_PLACE_REMAINDER: Number = number.nb_inplace_remainder;
    IN_PLACE_POWER: Number = number.nb_inplace_power;
    IN_PLACE_LEFT_SHIFT: Number = number.nb_inplace_lshift;
    IN_PLACE_RIGHT_SHIFT: Number = number.nb_inplace_rshift;
    IN_PLACE_AND: Number = number.nb_inplace_and;
    IN_PLACE_OR: Number = number.nb_inplace_or;
    IN_PLACE_XOR: Number = number.nb_inplace_xor;
    NEGATIVE: Unary = number.nb_negative;
    POSITIVE: Unary = number.nb_positive;
    INVERT: Unary = number.nb_invert;
    INDEX: Unary = number.nb_index;
    BOOL: ffi::inquiry = number.nb_bool;

    SEQUENCE_LENGTH: Length = sequence.sq_length;
    CONCATENATE: Binary = sequence.sq_concat;
    REPEAT: Indexed = sequence.sq_repeat;
    IN_PLACE_CONCATENATE: Binary = sequence.sq_inplace_concat;
    IN_PLACE_REPEAT: Indexed = sequence.sq_inplace_repeat;
    GET_AT_INDEX: Indexed = sequence.sq_item;
    SET_AT_INDEX: ffi::ssizeobjargproc = sequence.sq_ass_item;
    CONTAINS: Contains = sequence.sq_contains;

    MAPPING_LENGTH: Length = mapping.mp_length;
    GET_ITEM: Binary = mapping.mp_subscript;
    SET_ITEM: ffi::objobjargproc = mapping.mp_ass_subscript;

    COMPARE: ffi::richcmpfunc = tp_richcompare;
    ITER: Unary = tp_iter;
    NEXT: Unary = tp_iternext;
    GET_ATTRIBUTE: Binary = tp_getattro;
    SET_ATTRIBUTE: ffi::objobjargproc = tp_setattro;
    DESCRIPTOR_GET: ffi::ternaryfunc = tp_descr_get;
    DESCRIPTOR_SET: ffi::objobjargproc = tp_descr_set;
}

/// The words of a class that defines every special method in Python.
static IN_PYTHON: Guarded<Cell<[*mut (); WORDS]>> = Guarded::cell([ptr::null_mut(); WORDS]);
const WORD: usize = size_of::<usize>();
const WORDS: usize = offset_of!(PyHeapTypeObject, as_buffer) / WORD;
/// A class with `__getattribute__` but no `__getattr__` switches to a second function.
static ONLY_GETATTRIBUTE: Guarded<Cell<Option<NonNull<()>>>> = Guarded::cell(None);

/// Finds the functions, which CPython does not export, by making classes that use them.
pub(crate) fn learn_python_functions(py: Python<'_>) -> PyResult<()> {
    const BINARY: &str = "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor";
    const OTHERS: &str = "neg pos invert index bool len contains getitem setitem eq iter next getattr setattr get set";
    let in_place = BINARY.split(' ').map(|name| format!("i{name}"));
    let names = BINARY.split(' ').chain(OTHERS.split(' ')).map(String::from).chain(in_place);
    // Every class is a `PyHeapTypeObject`.
    IN_PYTHON.set(with_probe_class(py, names, |class| Ok(unsafe { *class.as_ptr().cast() }))?);
    ONLY_GETATTRIBUTE.set(with_probe_class(py, ["getattribute".to_owned()], |class| {
        class.call(&[])?.bound().getattr("anything")?;
        Ok(in_slot(class, GET_ATTRIBUTE))
    })?);
    Ok(())
}

#[inline(always)]
fn in_slot<F>(class: impl Class, slot: Slot<F>) -> Option<NonNull<()>> {
    // The offsets are those of pointer fields, and a sub-table is whole if it is there at all.
    let read = |from: *mut (), offset| unsafe {
        from.byte_add(offset).cast::<Option<NonNull<()>>>().read()
    };
    let class = class.as_type_ptr().cast();
    match slot.table {
        Some((pointer, _)) => read(read(class, pointer)?.as_ptr(), slot.offset),
        None => read(class, slot.offset),
    }
}

impl Object {
    /// What this object's type has in `slot`.
    #[inline(always)]
    pub fn slot<F>(&self, slot: Slot<F>) -> Option<Filled<'_, F>> {
        in_slot(self.class(), slot).map(|function| Filled { receiver: self, slot, function })
    }

    /// What `base` has in `slot`, if this object is an instance of it.
    pub fn inherited_slot<F>(&self, base: &Type, slot: Slot<F>) -> Option<Filled<'_, F>> {
        let function = in_slot(base, slot).filter(|_| self.class().is_subtype(base))?;
        Some(Filled { receiver: self, slot, function })
    }

    /// Whether this is the wrapper of the function that `base` has in `slot`, as
    /// `object.__getattribute__` is.
    #[inline]
    pub fn wraps<F>(&self, base: &Type, slot: Slot<F>) -> bool {
        let wrapper = self.as_ptr().cast::<ffi::PyWrapperDescrObject>();
        self.class().is(Type::slot_wrapper())
            && NonNull::new(unsafe { (*wrapper).d_wrapped }.cast()) == in_slot(base, slot)
    }
}

/// The function in a slot, with the object that it may be called on.
pub struct Filled<'a, F> {
    receiver: &'a Object,
    slot: Slot<F>,
    function: NonNull<()>,
}

impl<'a, F> Filled<'a, F> {
    #[inline(always)]
    pub fn receiver(&self) -> &'a Object {
        self.receiver
    }

    /// Whether it only stands for a special method of a Python class, which is to be looked up and called.
    #[inline(always)]
    pub fn is_in_python(&self) -> bool {
        let offset = self.slot.table.map_or(0, |(_, embedded)| embedded) + self.slot.offset;
        self.function.as_ptr() == IN_PYTHON.as_array_of_cells()[offset / WORD].get()
            || (offset == GET_ATTRIBUTE.offset && Some(self.function) == ONLY_GETATTRIBUTE.get())
    }

    /// Whether `class` has the same function there.
    #[inline(always)]
    pub fn is_as_in(&self, class: impl Class) -> bool {
        in_slot(class, self.slot) == Some(self.function)
    }
}

/// Calls the slot's function, whose signature is the one that `slots!` declares for it.
macro_rules! call {
    ($filled:ident as $signature:ident($($argument:expr),*)) => {
        unsafe { transmute::<NonNull<()>, ffi::$signature>($filled.function)($($argument),*) }
    };
    (new $filled:ident as $signature:ident($($argument:expr),*)) => {
        unsafe { Owned::take(transmute::<NonNull<()>, ffi::$signature>($filled.function)($($argument),*)) }
    };
}

#[inline(always)]
fn or_null(object: Option<&Object>) -> *mut ffi::PyObject {
    object.map_or(ptr::null_mut(), Object::as_ptr)
}

impl Filled<'_, Number> {
    /// `receiver + other`
    #[inline(always)]
    pub fn call(&self, other: &Object) -> Result<Owned> {
        self.call_on(self.receiver, other)
    }

    /// `other + receiver`. A number's slot serves both ways round, unless it works in place.
    #[inline(always)]
    pub fn call_reflected(&self, other: &Object) -> Result<Owned> {
        self.call_on(other, self.receiver)
    }

    #[inline(always)]
    fn call_on(&self, left: &Object, right: &Object) -> Result<Owned> {
        if self.slot.offset == POWER.offset || self.slot.offset == IN_PLACE_POWER.offset {
            return call!(new self as ternaryfunc(left.as_ptr(), right.as_ptr(), ffi::Py_None()));
        }
        call!(new self as binaryfunc(left.as_ptr(), right.as_ptr()))
    }
}

impl Filled<'_, Unary> {
    /// At the end of an iteration, [`NEXT`] may give `Err` with no exception pending.
    #[inline(always)]
    pub fn call(&self) -> Result<Owned> {
        call!(new self as unaryfunc(self.receiver.as_ptr()))
    }
}

impl Filled<'_, Binary> {
    #[inline(always)]
    pub fn call(&self, argument: &Object) -> Result<Owned> {
        call!(new self as binaryfunc(self.receiver.as_ptr(), argument.as_ptr()))
    }
}

impl Filled<'_, ffi::ternaryfunc> {
    #[inline(always)]
    pub fn call(&self, instance: Option<&Object>, owner: &Type) -> Result<Owned> {
        call!(new self as ternaryfunc(self.receiver.as_ptr(), or_null(instance), owner.as_ptr()))
    }
}

impl Filled<'_, ffi::richcmpfunc> {
    /// `comparison` counts from 0 along `<`, `<=`, `==`, `!=`, `>` and `>=`.
    #[inline(always)]
    pub fn call(&self, other: &Object, comparison: u8) -> Result<Owned> {
        let comparison = c_int::from(comparison);
        assert!(comparison <= ffi::Py_GE);
        call!(new self as richcmpfunc(self.receiver.as_ptr(), other.as_ptr(), comparison))
    }
}

impl Filled<'_, Indexed> {
    #[inline(always)]
    pub fn call(&self, number: isize) -> Result<Owned> {
        call!(new self as ssizeargfunc(self.receiver.as_ptr(), number))
    }
}

impl Filled<'_, ffi::inquiry> {
    #[inline(always)]
    pub fn call(&self) -> Result<bool> {
        answer(call!(self as inquiry(self.receiver.as_ptr())))
    }
}

impl Filled<'_, Length> {
    #[inline(always)]
    pub fn call(&self) -> Result<isize> {
        let length = call!(self as lenfunc(self.receiver.as_ptr()));
        if length < 0 { Err(Raised) } else { Ok(length) }
    }
}

impl Filled<'_, Contains> {
    #[inline(always)]
    pub fn call(&self, item: &Object) -> Result<bool> {
        answer(call!(self as objobjproc(self.receiver.as_ptr(), item.as_ptr())))
    }
}

impl Filled<'_, ffi::objobjargproc> {
    /// With no `value`, it deletes.
    #[inline(always)]
    pub fn call(&self, key: &Object, value: Option<&Object>) -> Result<()> {
        done(call!(self as objobjargproc(self.receiver.as_ptr(), key.as_ptr(), or_null(value))))
    }
}

impl Filled<'_, ffi::ssizeobjargproc> {
    /// With no `value`, it deletes.
    #[inline(always)]
    pub fn call(&self, index: isize, value: Option<&Object>) -> Result<()> {
        done(call!(self as ssizeobjargproc(self.receiver.as_ptr(), index, or_null(value))))
    }
}
