//! What a class and a function were made of when they were met.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::sync::Arc;

#[derive(Debug, Default, PartialEq)]
pub struct Class {
    /// No other object has this number.
    pub number: u64,
    pub name: SmolStr,
    pub module: SmolStr,
    /// Whether it is one of the interpreter's own types. `int` is; `numpy.ndarray` is not.
    pub is_builtin: bool,
    /// Whether its instances have a `__dict__`.
    pub has_dict: bool,
    /// The rest of its MRO.
    pub ancestors: Vec<Arc<Class>>,
    /// Its own namespace.
    pub members: FxHashMap<SmolStr, Member>,
    /// The fields of a dataclass or a named tuple.
    pub fields: Vec<SmolStr>,
}

/// What kind of thing a class holds under a name.
#[derive(Debug, Clone, PartialEq)]
pub enum Member {
    None,
    Function(Arc<Definition>),
    /// Its getter, and whether it has a setter.
    Property(Option<Arc<Definition>>, bool),
    StaticMethod(Option<Arc<Definition>>),
    ClassMethod(Option<Arc<Definition>>),
    /// An entry of `__slots__`.
    Slot,
    /// A method or an attribute that is written in C.
    Native,
    /// Any other object with a `__get__`, and whether it has a `__set__` too.
    Descriptor(bool),
    Value,
}

/// The code of a function.
#[derive(Debug, Default, PartialEq)]
pub struct Definition {
    pub name: SmolStr,
    pub qualified_name: SmolStr,
    pub location: Location,
    /// The parameters that an argument can fill by position.
    pub positional: Vec<SmolStr>,
    pub keyword_only: Vec<SmolStr>,
    /// How many of the positional parameters have a default.
    pub defaults: usize,
    pub takes_more_positional: bool,
    pub takes_more_keywords: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Location {
    pub file: SmolStr,
    pub line: u32,
}

impl Class {
    pub fn mro(&self) -> impl Iterator<Item = &Class> + Clone {
        std::iter::once(self).chain(self.ancestors.iter().map(|class| &**class))
    }

    /// The first class of the MRO that has `name`, and what it has.
    pub fn lookup(&self, name: &str) -> Option<(&Class, &Member)> {
        self.mro().find_map(|class| Some((class, class.members.get(name)?)))
    }

    pub fn has(&self, name: &str) -> bool {
        self.lookup(name).is_some()
    }

    /// The owner of the first of `names` that it has.
    pub fn first_of(&self, names: &[&str]) -> Option<&Class> {
        names.iter().find_map(|name| Some(self.lookup(name)?.0))
    }

    /// The method `name`, if it is written in Python.
    pub fn method(&self, name: &str) -> Option<&Definition> {
        self.lookup(name)?.1.definition()
    }

    pub fn extends(&self, base: &Class) -> bool {
        self.mro().any(|class| class.number == base.number)
    }

    pub fn extends_builtin(&self, name: &str) -> bool {
        self.mro().any(|class| class.is_builtin && class.name == name)
    }

    /// Whether it is, or inherits from, a class of that name from that package.
    pub fn extends_from(&self, package: &str, name: &str) -> bool {
        self.mro().any(|class| class.name == name && class.package() == package)
    }

    pub fn is_dataclass(&self) -> bool {
        self.has("__dataclass_fields__")
    }

    /// `Taxi, Vehicle, object`
    pub fn mro_names(&self) -> String {
        self.mro().map(|it| &*it.name).collect::<Vec<_>>().join(", ")
    }

    pub fn package(&self) -> &str {
        self.module.split('.').next().unwrap_or_default()
    }
}

impl Member {
    pub fn definition(&self) -> Option<&Definition> {
        match self {
            Self::Function(definition) => Some(definition),
            Self::Property(definition, _)
            | Self::StaticMethod(definition)
            | Self::ClassMethod(definition) => definition.as_deref(),
            _ => None,
        }
    }
}
