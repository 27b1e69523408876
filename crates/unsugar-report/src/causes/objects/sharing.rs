//! Two ways to one object: the one by which it is read, and the one by which it was changed.

use crate::causes::prelude::*;

/// How many of an object's latest changes are looked at.
const MOST_CHANGES: usize = 24;

pub(super) struct Sharing<'t> {
    pub read: At<'t>,
    pub life: Life<'t>,
    pub change: At<'t>,
    /// The expression by which the change reached it.
    pub via: At<'t>,
}

/// For a read of a mutable object, each earlier change of it, the latest first.
pub(super) fn of(read: At) -> impl Iterator<Item = Sharing> {
    let is_read = read.result().is_some_and(is_mutable)
        && matches!(read.kind(), Kind::Name(_) | Kind::Attribute(_) | Kind::Subscript | Kind::Call);
    let changes = read
        .life()
        .filter(|_| is_read)
        .map(|life| life.changes_before(read).take(MOST_CHANGES).map(move |it| (life, it)));
    changes.into_iter().flatten().filter_map(move |(life, change)| {
        Some(Sharing { read, life, change, via: change.changed(life)? })
    })
}

/// The same for the changes of what is nested in it, where they went by way of the object itself.
pub(super) fn inside(read: At) -> impl Iterator<Item = Sharing> {
    let is_read = read.result().is_some_and(is_mutable) && read.name().is_some();
    let parts = if is_read { read.lives() } else { Vec::new() };
    // An instance whose attribute is read is only glanced at.
    let taken = read.user().filter(|it| is_read && it.object() == Some(read)).and_then(At::life);
    taken.into_iter().chain(parts.into_iter().skip(1)).take(MOST_CHANGES).filter_map(move |part| {
        let (life, change) = (read.life()?, part.changes_before(read).next()?);
        let via = holders(change, part).find(|it| it.life() == Some(life))?;
        Some(Sharing { read, life, change, via })
    })
}

/// The containers through which a change reached an object, the innermost first.
pub(super) fn holders<'t>(change: At<'t>, life: Life) -> impl Iterator<Item = At<'t>> + use<'t> {
    let holder = |part: &At<'t>| {
        let (holder, key) = part.trail().find_map(At::container)?;
        key.is_none_or(|it| it.value().container() != Some(Container::Slice)).then_some(holder)
    };
    std::iter::successors(change.changed(life), holder).skip(1).take(4)
}

impl<'t> Sharing<'t> {
    /// The events that only the change's way has, and those that only the read's has.
    pub fn ways(&self) -> [Vec<At<'t>>; 2] {
        let [via, read] = [self.via, self.read].map(|it| it.trail().collect::<Vec<_>>());
        [(&via, &read), (&read, &via)]
            .map(|(own, other)| own.iter().copied().take_while(|it| !other.contains(it)).collect())
    }

    pub fn type_name(&self) -> String {
        literal(self.read.value().type_name())
    }
}

pub(in crate::causes) fn the_change(change: At) -> String {
    let whole =
        if change.moment() == Moment::Stored { change.node().statement() } else { change.node() };
    format!("{} ({})", code(whole.text()), change.line())
}

/// The latest event between a read and `until` that rebound what it read, or changed that object.
pub(super) fn later_change<'t>(read: At<'t>, until: At) -> Option<At<'t>> {
    let is_before = |it: &At| it.id < until.id;
    let rebinding = match read.object().and_then(At::life) {
        Some(object) => object.stores(read.name()?).rfind(is_before),
        None => read.bindings().rev().take(200).find(is_before),
    };
    let differs = |it: &At| it.value().is_known() && !it.value().is_same(read.value());
    let change =
        || read.life()?.changes_before(until).next().filter(|_| read.value().container().is_some());
    rebinding
        .filter(|it| it.id > read.id && differs(it))
        .or_else(change)
        .filter(|it| it.id > read.id)
}

/// Whether the name that was read has been given something else since, before `until`.
pub(super) fn is_rebound(read: At, until: At) -> bool {
    let latest = read.bindings().rev().take(200).find(|it| it.id < until.id);
    latest.is_some_and(|it| it.id > read.id && !it.value().is_same(read.value()))
}

/// `is still 3`, or `was still 3 on line 8` if what was read changed again before the question.
pub(in crate::causes) fn still(read: At) -> String {
    match later_change(read, read.question()) {
        Some(_) => format!("was still {} on {}", read.shown(), read.line()),
        None => format!("is still {}", read.shown()),
    }
}

/// Whether a change only gave a new value to a key that the dict already had.
pub(in crate::causes) fn keeps_keys(change: At) -> bool {
    let has_key = |(dict, key): (At, At)| dict.value().elements().any(|it| it.is_same(key.value()));
    match change.statement().kind {
        Kind::Augmented(_) => {
            change.statement().targets().iter().all(|it| it.kind == Kind::Subscript)
        }
        Kind::Assign => {
            change.moment() == Moment::Stored
                && change.object().zip(change.operand(Role::Key)).is_some_and(has_key)
        }
        _ => false,
    }
}

/// Whether an object was not put anywhere, and not read again after `change`.
pub(super) fn is_thrown_away(life: Life, change: At) -> bool {
    let may_keep = |it: At| {
        it.builtin().is_none() && it.called().is_none() && life.changes().all(|own| own != it)
    };
    let is_put = |it: At| match it.role() {
        _ if matches!(it.moment(), Moment::Stored | Moment::Yielded) => true,
        Role::Element => !it.node().is_target(),
        Role::Argument | Role::Keyword(_) => {
            it != life.born() && it.operation().is_some_and(may_keep)
        }
        _ => false,
    };
    life.sightings().rev().take(200).all(|it| it.id <= change.id && !is_put(it))
}

/// The objects that were lately made from one, by an operation on it or a call of its method.
pub(super) fn derived<'t>(life: Life<'t>, before: At) -> impl Iterator<Item = Life<'t>> + use<'t> {
    let users = life.sightings_before(before).take(60).filter_map(At::user);
    users.flat_map(|it| [Some(it), it.user()]).filter_map(|it| it?.life())
}

/// The event that made a copy, and the original that it was given.
pub(super) fn copied(copy: Life) -> Option<(At, At)> {
    let made = Some(copy.born()).filter(|it| it.life() == Some(copy))?;
    let function = made.builtin().or(made.library("copy")).or(made.library("dataclasses"));
    let original = match (made.kind(), made.method()) {
        (Kind::Subscript, _) => {
            // A slice of an array is a view, and what a mask selects is a copy.
            let key = made.operand(Role::Key)?.value();
            let is_slice =
                key.container() == Some(Container::Slice) && made.value().container().is_some();
            made.object().filter(|_| is_slice || matches!(key.shape(), Shape::Array(_)))
        }
        (_, Some((receiver, "copy" | "_replace"))) => Some(receiver),
        (Kind::Call, _) => made.argument(0).filter(|_| {
            matches!(
                function,
                Some("list" | "dict" | "set" | "tuple" | "sorted" | "copy" | "replace")
            )
        }),
        (Kind::Display(_), _) => made
            .operands()
            .find(|it| *it.role() == Role::Mapping || it.node().has_parent(Kind::Starred)),
        (Kind::Binary(Arithmetic::Add | Arithmetic::Or), _) => made
            .operands()
            .find(|it| it.value().container().is_some() && !matches!(it.kind(), Kind::Display(_))),
        (Kind::Comprehension(Some(_), _), _) => {
            made.operand(Role::Iterable).map(|it| it.method().map_or(it, |it| it.0))
        }
        _ => None,
    };
    Some((made, original.filter(|it| it.life().is_some())?))
}
