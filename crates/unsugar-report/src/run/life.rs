//! One object, from where it was first seen to its last change.

use super::{At, Frame, LifeFacts, LifeId, NONE, Run};
use crate::words::literal;
use unsugar_record::outline::Kind;
use unsugar_record::{Container, Identity, Moment, Shape, Value};

#[derive(Clone, Copy)]
pub(crate) struct Life<'t> {
    pub(super) run: &'t Run<'t>,
    pub id: LifeId,
}

impl PartialEq for Life<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Life<'t> {
    fn facts(self) -> &'t LifeFacts {
        &self.run.lives[self.id as usize]
    }

    /// Where it was made, or else first seen: by itself, or inside that event's value.
    pub fn born(self) -> At<'t> {
        self.run.at(self.facts().born)
    }

    /// The event that made it, where that is sure.
    pub fn made(self) -> Option<At<'t>> {
        let is_new = |it: &At| match it.kind() {
            Kind::Display(_)
            | Kind::Comprehension(..)
            | Kind::Function(_)
            | Kind::Class(_)
            | Kind::Lambda(_) => true,
            Kind::Call if it.callee().is_some_and(|callee| callee.value().as_class().is_some()) => {
                true
            }
            _ => it.event().value.object().is_some_and(|object| object.is_alone) && !it.takes_out(),
        };
        Some(self.born())
            .filter(|it| it.life() == Some(self) && it.moment() == Moment::Evaluated && is_new(it))
    }

    /// The stores, deletions and calls that changed it.
    pub fn changes(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        self.run.each(&self.facts().changes)
    }

    /// The same before `at`, the latest first.
    pub fn changes_before(self, at: At) -> impl Iterator<Item = At<'t>> + Clone + use<'t> {
        let changes = &self.facts().changes;
        self.run.each(&changes[..changes.partition_point(|&id| id < at.id)]).rev()
    }

    /// The events that had it as their value.
    pub fn sightings(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        self.run.each(&self.facts().sightings)
    }

    /// The same before `at`, the latest first.
    pub fn sightings_before(self, at: At) -> impl Iterator<Item = At<'t>> + Clone + use<'t> {
        let sightings = &self.facts().sightings;
        self.run.each(&sightings[..sightings.partition_point(|&id| id < at.id)]).rev()
    }

    /// The stores to one of its attributes.
    pub fn stores(self, name: &str) -> impl DoubleEndedIterator<Item = At<'t>> + Clone + use<'t> {
        let all: &rustc_hash::FxHashMap<(LifeId, &str), Vec<u32>> = &self.run.attributes;
        let key =
            all.get_key_value(&(self.id, name)).map(|(_, ids)| ids.to_vec()).unwrap_or_default();
        key.into_iter().map(move |id| self.run.at(id))
    }

    /// That of a generator or coroutine.
    pub fn frame(self) -> Option<Frame<'t>> {
        Some(Frame { run: self.run, id: self.facts().frame }).filter(|frame| frame.id != NONE)
    }

    /// `list #1`
    pub fn label(self, value: &Value) -> String {
        let identity = match value.identity() {
            Some(Identity::Number(number)) => Identity::Number(number),
            _ => Identity::Address(self.id as usize),
        };
        format!("{} #{}", literal(value.type_name()), self.run.show.number(identity))
    }
}

/// Whether it is surely of a type that never changes.
pub(crate) fn is_immutable(value: &Value) -> bool {
    match value.shape() {
        Shape::Items { container, .. } => {
            matches!(container, Container::Tuple | Container::FrozenSet)
        }
        Shape::Literal(_) | Shape::Start(..) | Shape::Complex(..) | Shape::Bits(_) => {
            !value.is_a("bytearray")
        }
        _ => value.is_known() && value.object().is_none(),
    }
}

/// Whether a program could change it, so that its identity matters.
pub(crate) fn is_mutable(value: &Value) -> bool {
    match value.shape() {
        Shape::Items { container, .. } => matches!(
            container,
            Container::List | Container::Dict | Container::Set | Container::Deque
        ),
        Shape::Array(_) => true,
        Shape::Opaque => value.class().is_some_and(|class| !class.is_builtin),
        _ => value.is_a("bytearray"),
    }
}
