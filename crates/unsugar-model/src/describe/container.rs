//! The items of built-in containers, from their own storage.

use std::ffi::CStr;

use pyo3::prelude::*;
use unsugar_cpython::{Class, Object, Owned, Raised, Shared, Type, name, slot};
use unsugar_record::{self as record, Container, Shape};

use super::{Describer, native};

/// The first item of a hash table can lie at its far end, as when a set is being emptied. So the
/// bytes of large tables are counted against this credit, which each description adds to.
static SCANNING_CREDIT: Shared<usize> = Shared::new(MOST_CREDIT);
const MOST_CREDIT: usize = 1 << 28;
const FREE_BYTES: usize = 1 << 12;

impl Describer {
    pub(super) fn items(
        &mut self,
        object: &Object,
        class: &record::Class,
        container: Container,
    ) -> Option<Shape> {
        if !class.is_builtin && !self.reach.reads_objects {
            return None;
        }
        let storage = storage(object, container)?;
        let length = match container {
            Container::Slice => 3,
            _ => {
                let length = object.inherited_slot(&storage, slot::SEQUENCE_LENGTH);
                length
                    .or_else(|| object.inherited_slot(&storage, slot::MAPPING_LENGTH))?
                    .call()
                    .map_err(Raised::clear)
                    .ok()? as usize
            }
        };
        let wanted =
            if self.has_room() { length.min(self.reach.items).min(self.reach.width) } else { 0 };
        let parts =
            if wanted == 0 { Vec::new() } else { first_parts(object, &storage, container, wanted) };
        let width = if container == Container::Dict { 2 } else { 1 };
        let mut items = Vec::with_capacity(parts.len());
        let is_level_first = self.reach.reads_objects;
        self.reach.items -= if is_level_first { wanted } else { 0 };
        for item in parts.chunks(width) {
            if !is_level_first {
                let Some(left) = self.reach.items.checked_sub(1) else { break };
                self.reach.items = left;
            }
            items.extend(item.iter().map(|part| self.part(part)));
        }
        Some(Shape::Items { container, length, items: items.into() })
    }
}

/// The built-in type whose methods read the object, whatever a subclass overrides.
fn storage(object: &Object, container: Container) -> Option<unsugar_cpython::OwnedType> {
    let base = |name: &CStr| object.class().builtin_base(name);
    match container {
        Container::List => Some(Type::list().hold()),
        Container::Tuple => Some(Type::tuple().hold()),
        Container::Dict => Some(Type::dict().hold()),
        Container::Set => base(c"set"),
        Container::FrozenSet => base(c"frozenset"),
        Container::Deque => base(c"collections.deque"),
        // The views of an ordered dict hash its keys.
        Container::View => Some(object.class().hold()).filter(|it| it.name(4) == "dict"),
        Container::Slice => Some(object.class().hold()),
    }
}

fn first_parts(object: &Object, storage: &Type, container: Container, count: usize) -> Vec<Owned> {
    let iterated = || {
        let iterator =
            object.inherited_slot(storage, slot::ITER)?.call().map_err(Raised::clear).ok()?;
        let items = iterator.bound().try_iter().ok()?.take(count).flatten();
        Some(items.map(Owned::from).collect())
    };
    let parts = match container {
        Container::List => Some((0..count).filter_map(|index| object.list_item(index)).collect()),
        Container::Tuple => {
            object.as_tuple().map(|items| items[..count].iter().map(|&it| it.to_owned()).collect())
        }
        Container::Slice => Some(
            [name!("start"), name!("stop"), name!("step")]
                .iter()
                .filter_map(|it| native(object, it))
                .take(count)
                .collect(),
        ),
        Container::Deque | Container::View => iterated(),
        _ if !can_afford(object, storage) => None,
        Container::Dict => entries(object, count),
        _ => iterated(),
    };
    parts.unwrap_or_default()
}

fn entries(dict: &Object, count: usize) -> Option<Vec<Owned>> {
    let Some(ordered) = dict.class().builtin_base(c"collections.OrderedDict") else {
        return Some(dict.first_entries(count).into_iter().flat_map(<[Owned; 2]>::from).collect());
    };
    // Its order is not that of its storage, and finding it hashes the keys.
    let stored = dict.first_entries(count + 1);
    let is_plain = |key: &Object| key.class().is(Type::str()) || key.class().is(Type::int());
    if stored.len() > count || !stored.iter().all(|(key, _)| is_plain(key)) {
        return None;
    }
    let keys = dict.inherited_slot(&ordered, slot::ITER)?.call().map_err(Raised::clear).ok()?;
    let entry = |key: Bound<PyAny>| stored.iter().find(|(it, _)| it.is(Object::of(&key))).cloned();
    Some(
        keys.bound()
            .try_iter()
            .ok()?
            .flatten()
            .filter_map(entry)
            .flat_map(<[Owned; 2]>::from)
            .collect(),
    )
}

fn can_afford(table: &Object, storage: &Type) -> bool {
    let size = storage
        .lookup(name!("__sizeof__"))
        .and_then(|it| it.call(&[table]).map_err(Raised::clear).ok());
    let size = size.and_then(|size| size.small_int()).map_or(usize::MAX, |size| size as usize);
    SCANNING_CREDIT.with(|credit| {
        let available = (*credit + FREE_BYTES).min(MOST_CREDIT);
        *credit = available.checked_sub(size).unwrap_or(available);
        size <= available
    })
}
