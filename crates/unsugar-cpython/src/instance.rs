//! An instance's own attributes and fields.

use pyo3::ffi;

use crate::layout::instance::{Stored, stored};
use crate::symbols::_PyObject_GetDictPtr;
use crate::{Class, Name, Object, Owned, Result, Type, name};

impl Object {
    /// What `__dict__` holds, or would hold, for `name`.
    #[inline(always)]
    pub fn own_attribute(&self, name: &Object) -> Result<Option<Owned>> {
        let dict = match stored(self, name) {
            Some(Stored::Value(value)) => return Ok(value),
            Some(Stored::Dict(dict)) => dict,
            None => self.own_namespace(),
        };
        dict.map_or(Ok(None), |dict| dict.dict_item(name))
    }

    /// The `__dict__` in the object's own storage, whatever its class says under that name. It is
    /// made only from an array of attributes: some types, such as `partial`, notice an empty one.
    #[inline(always)]
    pub fn own_namespace(&self) -> Option<Owned> {
        unsafe {
            let place = match (*self.class().as_type_ptr()).tp_dictoffset {
                0 => return None,
                offset @ 1.. => self.as_ptr().byte_offset(offset).cast(),
                _ => _PyObject_GetDictPtr(self.as_ptr()),
            };
            Owned::borrow(*place.as_ref()?)
        }
    }

    /// The field that the built-in type `owner` offers as its member `name`, if it has been set.
    /// The attribute would give None for one that has not, and a subclass could override it.
    #[inline]
    pub fn member(&self, owner: &Type, name: &Name) -> Option<Owned> {
        const T_OBJECT: std::ffi::c_int = 6;
        let found =
            owner.lookup(name).filter(|found| found.class().is(Type::member_descriptor()))?;
        unsafe {
            let descriptor = &*found.as_ptr().cast::<ffi::PyMemberDescrObject>();
            let member = &*descriptor.d_member.cast::<ffi::PyMemberDef>();
            let applies = member.type_code == T_OBJECT
                && self.class().is_subtype(Type::from_ptr(descriptor.d_common.d_type));
            applies.then(|| Owned::borrow(*self.as_ptr().byte_offset(member.offset).cast()))?
        }
    }

    /// The class after which a bound `super` object searches, its object, and that object's type.
    pub fn super_parts(&self) -> Option<[Owned; 3]> {
        let part = |name| self.member(Type::super_(), name);
        Some([
            part(name!("__thisclass__"))?,
            part(name!("__self__"))?,
            part(name!("__self_class__"))?,
        ])
    }
}
