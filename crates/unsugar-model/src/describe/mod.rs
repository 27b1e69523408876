//! Takes down what an object is, as a [`Value`].
//!
//! Nothing here runs the program's code, not even a `__repr__`, or keeps an object alive.

mod class;
mod container;
mod exception;
mod function;
mod library;
mod sharing;

use std::sync::Arc;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyComplex, PySlice, PyString};
use unsugar_cpython::{
    self as cpython, Class, Object, Owned, Raised, Shared, Type, interpreter, name, numbering,
};
use unsugar_record::{self as record, Identity, Member, Module, Shape, SmolStr, Value};

use class::Kind;
pub use class::class;
pub use function::definition;

/// How much of a value is taken down.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Characters of each string.
    text: usize,
    /// Items and fields, all together, and of any one container.
    items: usize,
    width: usize,
    /// Whether instances, enums, dates and arrays are read, or only numbered. If they are, a
    /// container's items also come before any that they hold.
    reads_objects: bool,
    reads_fields: bool,
}

impl Reach {
    /// What one line of an explanation has room for.
    pub const BRIEF: Self =
        Self { text: 48, items: 8, width: 8, reads_objects: false, reads_fields: false };
    /// Its identity, class and length, or its value if that is small.
    pub const GLANCE: Self =
        Self { text: 22, items: 0, width: 0, reads_objects: true, reads_fields: false };
    /// For the steps of a watched operation.
    pub const STEP: Self = Self { reads_objects: true, ..Self::BRIEF };
    pub const USUAL: Self =
        Self { text: 120, items: 60, width: 20, reads_objects: true, reads_fields: true };
    /// For the values that an assertion compares, and the operands of what raised.
    pub const THOROUGH: Self = Self { text: 2000, items: 1000, width: 300, ..Self::USUAL };

    pub const fn without_fields(self) -> Self {
        Self { reads_fields: false, ..self }
    }

    fn is_glance(self) -> bool {
        self.width == 0
    }
}

/// Instances with more attributes than this are only numbered.
const MOST_FIELDS: usize = 64;
const MOST_DEPTH: usize = 9;
/// Integers are written out up to this size.
const MOST_BITS: u64 = 160;

pub fn value(object: &Object, reach: Reach) -> Value {
    Describer::new(reach).value(object)
}

static RECORDINGS: Shared<usize> = Shared::new(0);

/// Objects keep their numbers for as long as there is one of these.
pub struct Numbering(());

impl Numbering {
    pub fn begin() -> Self {
        RECORDINGS.with(|count| *count += 1);
        Self(())
    }
}

impl Drop for Numbering {
    fn drop(&mut self) {
        if RECORDINGS.with(|count| std::mem::replace(count, *count - 1)) == 1 {
            class::forget_classes();
            function::forget_definitions();
            numbering::forget_objects();
        }
    }
}

/// Describes one value.
pub struct Describer {
    reach: Reach,
    depth: usize,
    /// Roughly the bytes that its descriptions take.
    pub weight: usize,
}

impl Describer {
    pub fn new(reach: Reach) -> Self {
        Self { reach, depth: 0, weight: 0 }
    }

    #[inline]
    pub fn value(&mut self, object: &Object) -> Value {
        self.arrival(object, 0)
    }

    /// For an object that is new if it has no more than `references`.
    #[inline]
    pub fn arrival(&mut self, object: &Object, references: isize) -> Value {
        let is_alone = || object.reference_count() <= references;
        self.scalar(object).unwrap_or_else(|| match self.depth {
            // PyO3 puts off releasing its errors unless it knows that the GIL is held.
            0 => cpython::attach(|_| self.object(object, is_alone())),
            _ => self.object(object, is_alone()),
        })
    }

    #[inline(always)]
    fn scalar(&mut self, object: &Object) -> Option<Value> {
        let class = object.class();
        if class.is(Type::int()) {
            object
                .small_int()
                .or_else(|| cpython::attach(|_| object.bound().extract().ok()))
                .map(Value::Int)
        } else if class.is(Type::str()) {
            let text = start_of(object, self.reach.text)?;
            self.weight += if text.is_heap_allocated() { text.len() + 32 } else { 0 };
            Some(Value::Text(text, object.code_points().len().try_into().ok()?))
        } else if object.is_none() {
            Some(Value::None)
        } else if object.is_not_implemented() {
            Some(Value::NotImplemented)
        } else {
            object.as_bool().map(Value::Bool).or_else(|| object.exact_float().map(Value::Float))
        }
    }

    #[inline(never)]
    fn object(&mut self, object: &Object, is_alone: bool) -> Value {
        let (class, kind) = class::with_kind(object.class());
        self.weight += size_of::<record::Object>() + 32 + size_of::<Value>();
        self.depth += 1;
        let shape = self.shape(object, &class, kind);
        let is_instance = matches!(shape, Shape::Opaque) && !class.is_builtin;
        let fields = (is_instance && self.reach.reads_fields && self.has_room())
            .then(|| self.fields(object, &class));
        self.depth -= 1;
        let identity = identity(object, kind, is_alone);
        let fresh = record::Object { class, identity, is_alone, shape, fields: fields.flatten() };
        Value::Object(match self.reach.is_glance() {
            true => sharing::shared(object.address(), fresh),
            false => Arc::new(fresh),
        })
    }

    fn shape(&mut self, object: &Object, class: &record::Class, kind: Kind) -> Shape {
        let shape = match kind {
            Kind::Instance | Kind::RecycledIterator => None,
            Kind::Container(container) => self.items(object, class, container),
            Kind::Class => object.as_type().map(|it| Shape::Class(self::class(it))),
            Kind::Function => definition(object).map(Shape::Function),
            Kind::Exception => Some(self.exception(object, class)),
            Kind::Literal => self.literal(object),
            _ if !self.reach.reads_objects => None,
            Kind::Method => self.method(object),
            Kind::Builtin => self.builtin(object),
            Kind::Module => object.own_namespace().map(|it| Shape::Module(module(&it))),
            Kind::Suspended(prefix) => function::suspended(object, prefix),
            Kind::Library(library) => library.shape(object, class),
        };
        shape.unwrap_or(Shape::Opaque)
    }

    fn has_room(&self) -> bool {
        self.reach.items > 0 && self.depth <= MOST_DEPTH
    }

    /// An item or a field, which the caller holds once more than its container does.
    fn part(&mut self, part: &Object) -> Value {
        self.weight += size_of::<Value>();
        self.arrival(part, 2)
    }

    fn fields(
        &mut self,
        object: &Object,
        class: &record::Class,
    ) -> Option<Box<[(SmolStr, Value)]>> {
        let entries = object.own_namespace().map(|it| it.first_entries(MOST_FIELDS + 1));
        let named = entries.into_iter().flatten().map(|(name, value)| (name_of(&name), value));
        let mut fields: Vec<_> = named.collect();
        for (name, _) in
            class.mro().flat_map(|it| &it.members).filter(|it| matches!(it.1, Member::Slot))
        {
            fields.extend(slot(object, name).map(|value| (name.clone(), value)));
        }
        self.reach.items = self.reach.items.saturating_sub(fields.len());
        self.weight += fields.len() * size_of::<SmolStr>();
        (fields.len() <= MOST_FIELDS)
            .then(|| fields.into_iter().map(|(name, value)| (name, self.part(&value))).collect())
    }

    /// Bytes, ranges, and the numbers and strings that are no scalars.
    fn literal(&mut self, object: &Object) -> Option<Shape> {
        let bound = object.bound();
        if object.is_int() {
            let bits = bits(object)?;
            return if bits > MOST_BITS {
                Some(Shape::Bits(bits))
            } else {
                repr(object).map(Shape::Literal)
            };
        }
        if let Ok(number) = bound.cast::<PyComplex>() {
            return Some(Shape::Complex(number.real(), number.imag()));
        }
        if let Ok(range) = bound.cast::<pyo3::types::PyRange>() {
            let is_small =
                |name| native(Object::of(&range), name).and_then(|it| bits(&it)) <= Some(MOST_BITS);
            let is_small =
                [name!("start"), name!("stop"), name!("step")].into_iter().all(|it| is_small(it));
            return is_small.then(|| repr(object).map(Shape::Literal))?;
        }
        let most = self.reach.text;
        let length = bound.len().ok().filter(|&it| it > most);
        let text = match length {
            None => repr(object)?,
            // At a glance, as for a list.
            Some(_) if self.reach.is_glance() && bound.is_exact_instance_of::<PyByteArray>() => {
                SmolStr::default()
            }
            Some(_) => {
                let start = bound.get_item(PySlice::new(bound.py(), 0, most as isize, 1)).ok()?;
                repr(Object::of(&start))?
            }
        };
        self.weight += text.len();
        Some(match length {
            Some(length) => Shape::Start(text, length),
            None => Shape::Literal(text),
        })
    }
}

fn identity(object: &Object, kind: Kind, is_alone: bool) -> Identity {
    let class = object.class();
    let has_free_list = class.is(Type::list()) || class.is(Type::dict()) || class.is(Type::tuple());
    if has_free_list || matches!(kind, Kind::Method | Kind::Builtin | Kind::Literal) {
        return Identity::Address(object.address());
    }
    if is_alone && kind == Kind::RecycledIterator {
        numbering::forget(object);
    }
    Identity::Number(numbering::number(object))
}

/// The module whose globals these are.
pub fn module(namespace: &Object) -> Arc<Module> {
    let entry =
        |name| namespace.dict_item(name).map_err(Raised::clear).ok()?.filter(|it| it.is_str());
    let name = entry(name!("__name__")).filter(|name| name.class().is(Type::str()));
    Arc::new(Module {
        has_standard_name: name.as_deref().is_some_and(is_standard_module),
        name: name.as_deref().map(name_of).unwrap_or_default(),
        file: entry(name!("__file__")).as_deref().map(name_of),
        namespace: namespace.address(),
    })
}

fn is_standard_module(name: &Object) -> bool {
    let names = interpreter::system_attribute(c"stdlib_module_names");
    names.is_some_and(|names| {
        let names = names.bound().cast_exact::<pyo3::types::PyFrozenSet>();
        names.is_ok_and(|names| names.contains(name.bound()).unwrap_or_default())
    })
}

/// The first `most` characters of a string, unless one is a lone surrogate.
#[inline]
fn start_of(text: &Object, most: usize) -> Option<SmolStr> {
    let mut is_whole = true;
    let characters = text.code_points().take(most);
    let start = characters.map_while(|it| {
        char::from_u32(it).or_else(|| {
            is_whole = false;
            None
        })
    });
    Some(start.collect()).filter(|_| is_whole)
}

/// A name or a path, whatever it holds.
pub fn name_of(text: &Object) -> SmolStr {
    text.code_points().map(|it| char::from_u32(it).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn bits(integer: &Object) -> Option<u64> {
    let method = Type::int().lookup(name!("bit_length"))?;
    method.call(&[integer]).map_err(Raised::clear).ok()?.bound().extract().ok()
}

/// An attribute that a descriptor written in C gives. No `__getattribute__` is asked.
pub fn native(object: &Object, name: &Object) -> Option<Owned> {
    let descriptor = object.class().lookup(name).filter(|it| class::is_native_attribute(it))?;
    descriptor.bind(Some(object), object.class()).map_err(Raised::clear).ok()
}

fn slot(object: &Object, name: &str) -> Option<Owned> {
    native(object, Object::of(&PyString::intern(cpython::python(), name)))
}

/// An attribute in the object's `__dict__` or in a slot.
fn stored(object: &Object, name: &Object) -> Option<Owned> {
    native(object, name)
        .or_else(|| object.own_namespace()?.dict_item(name).map_err(Raised::clear).ok()?)
}

/// For objects whose `repr` is written in C, and asks no object that the program made.
fn repr(object: &Object) -> Option<SmolStr> {
    let text = text_from(cpython::collection::repr(object))?;
    text.bound().cast::<PyString>().ok()?.to_str().ok().map(SmolStr::new)
}

/// `repr` and `str` run signal handlers, whose exceptions belong to the program. Their own
/// failures do not, and those are errors that passed through no frame.
fn text_from(result: cpython::Result<Owned>) -> Option<Owned> {
    let error = match result {
        Ok(text) => return Some(text),
        Err(error) => error,
    };
    let is_error = error.is::<PyException>();
    let exception = interpreter::catch(error);
    let [traceback, ..] = interpreter::history(&exception);
    if !is_error || traceback.is_some() {
        cpython::raise_soon(interpreter::reraise(exception));
    }
    None
}
