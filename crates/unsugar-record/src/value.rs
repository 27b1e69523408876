//! What an object was at one moment. No value refers to a Python object.

use crate::{Class, Definition};
use smol_str::SmolStr;
use std::sync::Arc;

#[derive(Debug, Clone, Default)]
pub enum Value {
    /// It was not looked at.
    #[default]
    Unknown,
    None,
    NotImplemented,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// An exact `str`: its start, and how many characters it has in all.
    Text(SmolStr, u32),
    Object(Arc<Object>),
}

#[derive(Debug)]
pub struct Object {
    pub class: Arc<Class>,
    pub identity: Identity,
    /// Nothing else referred to it, so it is not one that was met before and is still held.
    pub is_alone: bool,
    pub shape: Shape,
    /// Its own attributes, if they were all read.
    pub fields: Option<Box<[(SmolStr, Value)]>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Identity {
    /// No other object has this number.
    Number(u64),
    /// Another object may have this address later: its type keeps a free list.
    Address(usize),
}

#[derive(Debug)]
pub enum Shape {
    Opaque,
    /// The `repr` of an immutable value of a built-in type: bytes, a range, a date.
    Literal(SmolStr),
    /// The same for only the start of long bytes or text, if for any, and their whole length.
    Start(SmolStr, usize),
    Complex(f64, f64),
    /// An `int` too long to write out.
    Bits(u64),
    /// The first `items` of `length`. A mapping has a key and then a value for each.
    Items {
        container: Container,
        length: usize,
        items: Box<[Value]>,
    },
    Function(Arc<Definition>),
    /// A function written in Python, and the object that it is bound to.
    Method(Arc<Definition>, Value),
    /// A function written in C, and the object or module that it belongs to.
    Builtin(SmolStr, Value),
    Class(Arc<Class>),
    Module(Arc<Module>),
    Exception(Box<Exception>),
    /// A generator or coroutine, and the address of its frame until it has finished.
    Suspended(Arc<Definition>, Option<usize>),
    Array(Box<Array>),
}

/// The built-in type whose storage an object has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Container {
    List,
    Tuple,
    Dict,
    Set,
    FrozenSet,
    Deque,
    /// The keys, values or items of a dict.
    View,
    /// Its start, stop and step.
    Slice,
}

#[derive(Debug)]
pub struct Module {
    pub name: SmolStr,
    pub file: Option<SmolStr>,
    /// The address of its globals.
    pub namespace: usize,
    /// The standard library has a module of this name.
    pub has_standard_name: bool,
}

#[derive(Debug)]
pub struct Exception {
    pub arguments: Box<[Value]>,
    /// The message of a built-in exception that words it from its fields.
    pub worded: Option<String>,
    /// Its `__cause__`, or else its `__context__`.
    pub earlier: Option<Value>,
}

/// A NumPy array, or a pandas frame or series.
#[derive(Debug, PartialEq, Eq)]
pub struct Array {
    pub shape: Vec<usize>,
    pub element: Option<SmolStr>,
    pub columns: Vec<SmolStr>,
}

impl Value {
    pub fn object(&self) -> Option<&Object> {
        match self {
            Self::Object(object) => Some(object),
            _ => None,
        }
    }

    pub fn shape(&self) -> &Shape {
        self.object().map_or(&Shape::Opaque, |object| &object.shape)
    }

    /// The class of anything but the scalars that have a variant of their own.
    pub fn class(&self) -> Option<&Class> {
        Some(&self.object()?.class)
    }

    pub fn identity(&self) -> Option<Identity> {
        Some(self.object()?.identity)
    }

    pub fn type_name(&self) -> &str {
        match self {
            Self::Unknown => "object",
            Self::None => "NoneType",
            Self::NotImplemented => "NotImplementedType",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Float(_) => "float",
            Self::Text(..) => "str",
            Self::Object(object) => &object.class.name,
        }
    }

    /// Whether its type is the built-in one of that name, or a subclass.
    pub fn is_a(&self, builtin: &str) -> bool {
        self.class().map_or(self.type_name() == builtin, |class| class.extends_builtin(builtin))
    }

    /// Whether its type has that attribute. The types of the scalars are not asked.
    pub fn has(&self, name: &str) -> bool {
        self.class().is_some_and(|class| class.has(name))
    }

    pub fn is_iterator(&self) -> bool {
        self.has("__next__")
    }

    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown)
    }

    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    pub fn is_nan(&self) -> bool {
        matches!(self, Self::Float(number) if number.is_nan())
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => None,
        }
    }

    /// An `int` or a `float`.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// A string, if all of it was kept.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text, length) if text.chars().count() == *length as usize => Some(text),
            _ => None,
        }
    }

    pub fn as_class(&self) -> Option<&Class> {
        match self.shape() {
            Shape::Class(class) => Some(class),
            _ => None,
        }
    }

    pub fn as_module(&self) -> Option<&Module> {
        match self.shape() {
            Shape::Module(module) => Some(module),
            _ => None,
        }
    }

    pub fn as_exception(&self) -> Option<&Exception> {
        match self.shape() {
            Shape::Exception(exception) => Some(exception),
            _ => None,
        }
    }

    /// The code behind a function or a bound method.
    pub fn definition(&self) -> Option<&Definition> {
        match self.shape() {
            Shape::Function(definition) | Shape::Method(definition, _) => Some(definition),
            _ => None,
        }
    }

    pub fn container(&self) -> Option<Container> {
        match self.shape() {
            Shape::Items { container, .. } => Some(*container),
            _ => None,
        }
    }

    pub fn length(&self) -> Option<usize> {
        match (self, self.shape()) {
            (Self::Text(_, length), _) => Some(*length as usize),
            (_, Shape::Items { length, .. }) => Some(*length),
            _ => None,
        }
    }

    /// The items that were kept, with a mapping's keys and values in turn.
    pub fn items(&self) -> &[Value] {
        match self.shape() {
            Shape::Items { items, .. } => items,
            _ => &[],
        }
    }

    /// The same, if they are all that it holds.
    pub fn all_items(&self) -> Option<&[Value]> {
        let width = if self.container()? == Container::Dict { 2 } else { 1 };
        Some(self.items()).filter(|items| Some(items.len() / width) == self.length())
    }

    /// The entries of a mapping that were kept.
    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let items = if self.container() == Some(Container::Dict) { self.items() } else { &[] };
        items.chunks_exact(2).map(|entry| (&entry[0], &entry[1]))
    }

    /// What a loop over it would get, of the items that were kept.
    pub fn elements(&self) -> impl Iterator<Item = &Value> {
        self.items().iter().step_by(if self.container() == Some(Container::Dict) { 2 } else { 1 })
    }

    pub fn fields(&self) -> Option<&[(SmolStr, Value)]> {
        self.object()?.fields.as_deref()
    }

    pub fn field(&self, name: &str) -> Option<&Value> {
        self.fields()?.iter().find(|(field, _)| field == name).map(|(_, value)| value)
    }

    /// Its items and its fields.
    pub fn parts(&self) -> impl Iterator<Item = &Value> + Clone {
        self.items().iter().chain(self.fields().into_iter().flatten().map(|(_, value)| value))
    }

    /// Its truth, where no code of the program's would be asked.
    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Unknown | Self::NotImplemented => None,
            Self::None => Some(false),
            Self::Bool(value) => Some(*value),
            Self::Int(_) | Self::Float(_) => Some(self.as_number() != Some(0.0)),
            Self::Text(_, length) => Some(*length > 0),
            Self::Object(object) => match object.class.first_of(&["__bool__", "__len__"]) {
                None => Some(true),
                Some(owner) => Some(self.length().filter(|_| owner.is_builtin)? > 0),
            },
        }
    }

    /// Whether they can be one object: scalars alike in type and value, or others in identity.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) | (Self::NotImplemented, Self::NotImplemented) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Text(a, m), Self::Text(b, n)) => {
                m == n && (a.starts_with(b.as_str()) || b.starts_with(a.as_str()))
            }
            (Self::Object(a), Self::Object(b)) => a.identity == b.identity,
            _ => false,
        }
    }
}
