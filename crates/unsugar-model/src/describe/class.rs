//! Classes, which are described once for as long as they stay the same.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use unsugar_cpython::{self as cpython, Class, Flag, Object, Shared, Type, name, numbering, slot};
use unsugar_record::{self as record, Container, Member, SmolStr};

use super::library::Library;
use super::{definition, name_of, native};

/// Modules whose types, though written in C, count as built in.
const BUILTIN_MODULES: [&str; 3] = ["collections", "types", "_io"];
const MOST_CLASSES: usize = 1 << 12;

/// How the instances of a class are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Instance,
    /// From 3.14, the interpreter reuses these without the allocator's knowledge.
    RecycledIterator,
    Container(Container),
    Literal,
    Class,
    Function,
    Method,
    Builtin,
    Module,
    Exception,
    /// What the names of its attributes start with: `gi`, `cr` or `ag`.
    Suspended(&'static str),
    Library(Library),
}

struct Known {
    version: Option<(u32, usize)>,
    class: Arc<record::Class>,
    kind: Kind,
}

/// By address. The number in each says whether the address is still that class's.
static KNOWN: Shared<FxHashMap<usize, Known>> =
    Shared::new(FxHashMap::with_hasher(rustc_hash::FxBuildHasher));

pub fn forget_classes() {
    KNOWN.with(std::mem::take);
}

pub fn class(class: impl Class) -> Arc<record::Class> {
    with_kind(class).0
}

#[inline]
pub fn with_kind(class: impl Class) -> (Arc<record::Class>, Kind) {
    let version = cpython::version_of(class);
    let address = class.as_type_ptr().addr();
    let known = KNOWN.with(|known| {
        let known =
            known.get(&address).filter(|known| version.is_some() && known.version == version)?;
        Some((known.class.clone(), known.kind))
    });
    known.unwrap_or_else(|| learn(&class.hold()))
}

#[cold]
fn learn(class: &Type) -> (Arc<record::Class>, Kind) {
    // A lookup gives the class a version, if it can have one.
    class.lookup(name!("__init__"));
    let version = cpython::version_of(class);
    let fresh = read(class);
    let kind = kind_of(class, &fresh);
    KNOWN.with(|known| {
        // Counting in a class attribute changes the version, and nothing that is described.
        let same = known.remove(&class.address()).filter(|old| *old.class == fresh);
        let described = same.map_or_else(|| Arc::new(fresh), |old| old.class);
        if known.len() >= MOST_CLASSES {
            known.clear();
        }
        known.insert(class.address(), Known { version, class: described.clone(), kind });
        (described, kind)
    })
}

fn read(class: &Type) -> record::Class {
    let full_name = class.name(usize::MAX);
    let is_immutable = class.has_flag(Flag::IMMUTABLE);
    let (prefix, name) = full_name.rsplit_once('.').unwrap_or(("builtins", &full_name));
    let entries =
        cpython::namespace_of(class).map(|it| it.first_entries(usize::MAX)).unwrap_or_default();
    let entries: Vec<_> =
        entries.into_iter().map(|(name, value)| (name_of(&name), value)).collect();
    let own =
        |wanted: &str| entries.iter().find(|(name, _)| name == wanted).map(|(_, value)| value);
    let fields = match (own("__dataclass_fields__"), own("_fields")) {
        (Some(fields), _) => {
            fields.first_entries(usize::MAX).iter().map(|it| name_of(&it.0)).collect()
        }
        (_, Some(fields)) => {
            fields.as_tuple().unwrap_or_default().iter().map(|it| name_of(it)).collect()
        }
        _ => Vec::new(),
    };
    let mro = class.mro();
    let mro = mro.as_ref().and_then(|mro| mro.as_tuple()).unwrap_or_default();
    // A metaclass can give any MRO, even one that leads back here.
    let ancestors = (mro.iter().filter_map(|base| base.as_type()))
        .filter(|&base| base.mro().and_then(|it| Some(it.as_tuple()?.len())) < Some(mro.len()));
    record::Class {
        number: numbering::number(class),
        name: name.into(),
        module: own("__module__")
            .filter(|it| it.is_str())
            .map_or_else(|| prefix.into(), |it| name_of(it)),
        is_builtin: is_immutable && (prefix == "builtins" || BUILTIN_MODULES.contains(&prefix)),
        has_dict: class.has_instance_dict(),
        ancestors: ancestors.map(self::class).collect(),
        members: entries
            .iter()
            .map(|(name, value)| (name.clone(), member(value, is_immutable)))
            .collect(),
        fields,
    }
}

fn member(value: &Object, in_immutable_class: bool) -> Member {
    let inner = |name| native(value, name).and_then(|function| definition(&function));
    let is = |name| value.class().builtin_base(name).is_some();
    match () {
        () if value.is_none() => Member::None,
        () if !value.is_descriptor() && !is(c"builtin_function_or_method") => Member::Value,
        () if in_immutable_class => Member::Native,
        () if let Some(definition) = definition(value) => Member::Function(definition),
        () if is(c"property") => {
            let has_setter = native(value, name!("fset")).is_some_and(|setter| !setter.is_none());
            Member::Property(inner(name!("fget")), has_setter)
        }
        () if is(c"staticmethod") => Member::StaticMethod(inner(name!("__func__"))),
        () if is(c"classmethod") => Member::ClassMethod(inner(name!("__func__"))),
        () if is(c"member_descriptor") => Member::Slot,
        () if value.class().has_flag(Flag::IMMUTABLE) => Member::Native,
        () => Member::Descriptor(value.slot(slot::DESCRIPTOR_SET).is_some()),
    }
}

pub fn is_native_attribute(descriptor: &Object) -> bool {
    let class = descriptor.class();
    [c"member_descriptor", c"getset_descriptor"]
        .iter()
        .any(|name| class.builtin_base(name).is_some())
}

fn kind_of(live: &Type, class: &record::Class) -> Kind {
    const CONTAINERS: [(&str, Container); 10] = [
        ("list", Container::List),
        ("tuple", Container::Tuple),
        ("dict", Container::Dict),
        ("set", Container::Set),
        ("frozenset", Container::FrozenSet),
        ("deque", Container::Deque),
        ("dict_keys", Container::View),
        ("dict_values", Container::View),
        ("dict_items", Container::View),
        ("slice", Container::Slice),
    ];
    if let Some(library) = Library::of(live, class) {
        return Kind::Library(library);
    }
    let name: &SmolStr = &class.name;
    match if class.is_builtin { name.as_str() } else { "" } {
        "int" | "str" | "bytes" | "bytearray" | "complex" | "range" | "ellipsis" => Kind::Literal,
        "function" => Kind::Function,
        "method" => Kind::Method,
        "builtin_function_or_method" | "builtin_method" | "method_descriptor" => Kind::Builtin,
        "generator" => Kind::Suspended("gi"),
        "coroutine" => Kind::Suspended("cr"),
        "async_generator" => Kind::Suspended("ag"),
        "list_iterator" | "tuple_iterator" | "range_iterator" => Kind::RecycledIterator,
        _ if live.has_flag(Flag::TYPE) => Kind::Class,
        _ if live.has_flag(Flag::EXCEPTION) => Kind::Exception,
        _ if class.extends_builtin("module") => Kind::Module,
        _ => (CONTAINERS.iter().find(|(name, _)| class.extends_builtin(name)))
            .map_or(Kind::Instance, |(_, container)| Kind::Container(*container)),
    }
}
