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

impl<'t> Sharing<'t> {
    /// The events that only the change's way has, and those that only the read's has.
    pub fn ways(&self) -> [Vec<At<'t>>; 2] {
        let [via, read] = [self.via, self.read].map(|it| it.trail().collect::<Vec<_>>());
        [(&via, &read), (&read, &via)]
            .map(|(own, other)| own.iter().copied().take_while(|it| !other.contains(it)).collect())
    }

    /// `` `xs.append(1)` (line 4) ``
    pub fn the_change(&self) -> String {
        the_change(self.change)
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

/// The call or display that copied `original` to make `copy`.
pub(super) fn copied<'t>(copy: Life<'t>) -> Option<(At<'t>, At<'t>)> {
    let made = copy.born();
    let original = match made.kind() {
        Kind::Subscript
            if made.operand(Role::Key)?.value().container() == Some(Container::Slice) =>
        {
            made.object()
        }
        Kind::Call if let Some((receiver, "copy" | "_replace")) = made.method() => Some(receiver),
        Kind::Call
            if matches!(made.builtin(), Some("list" | "dict" | "set" | "tuple" | "sorted")) =>
        {
            made.argument(0)
        }
        Kind::Call
            if matches!(
                made.library("copy").or(made.library("dataclasses")),
                Some("copy" | "replace")
            ) =>
        {
            made.argument(0)
        }
        Kind::Display(_) => made.operands().find(|it| {
            *it.role() == Role::Mapping
                || it.node().parent().is_some_and(|it| it.kind == Kind::Starred)
        }),
        Kind::Binary(Arithmetic::Add | Arithmetic::Or) => made
            .operands()
            .find(|it| it.value().container().is_some() && !matches!(it.kind(), Kind::Display(_))),
        Kind::Comprehension(Some(_), _) => {
            made.operand(Role::Iterable).map(|it| it.method().map_or(it, |it| it.0))
        }
        _ => None,
    };
    Some((made, original.filter(|it| made.life() == Some(copy) && it.life().is_some())?))
}
