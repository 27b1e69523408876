//! What takes items from what.

use crate::causes::prelude::*;

/// How many of an iterator's items something takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    All,
    Some,
    One,
    /// It is an iterator itself, and takes them as it is asked.
    Shared,
}

/// What took items from an iterator, where it was `seen`. A loop is known by its iterable.
pub(super) fn taker(seen: At) -> Option<(At, Extent)> {
    if *seen.role() == Role::Iterable {
        let whole = seen.node().parent()?;
        let can_leave = whole
            .descendants()
            .any(|it| matches!(it.kind, Kind::Break | Kind::Return | Kind::Yield));
        let is_lazy =
            whole.parent().is_some_and(|it| matches!(it.kind, Kind::Comprehension(None, _)));
        let has_ended = || match whole.kind {
            Kind::For => seen.loop_end().is_some_and(|it| it.id < seen.question().id),
            _ => {
                let end = whole
                    .parent()
                    .and_then(|it| seen.run.last_between(it, seen.id, seen.question()));
                end.is_some_and(|it| it.result().is_some())
            }
        };
        return Some((
            seen,
            if !can_leave && !is_lazy && has_ended() { Extent::All } else { Extent::Some },
        ));
    }
    let user = seen.operation()?;
    let user = if *user.role() == Role::Callee { user.operation()? } else { user };
    let name = user.callee().and_then(At::name).filter(|_| user.called().is_none());
    let is_unpacked = seen.node().has_parent(Kind::Assign)
        && seen
            .statement()
            .child(Role::Target)
            .is_some_and(|it| matches!(it.kind, Kind::Display(_)));
    let extent = match name {
        _ if seen.node().has_parent(Kind::Starred) => Extent::All,
        _ if is_unpacked && user.error().is_none() => Extent::All,
        _ if user.node().is_membership() => Extent::Some,
        _ if user.result().is_some_and(Value::is_iterator)
            && user.life() != seen.life()
            && name.is_some() =>
        {
            Extent::Shared
        }
        Some("next" | "readline") => Extent::One,
        Some("read") if user.argument(0).is_some() => Extent::One,
        Some("any" | "all") => Extent::Some,
        Some("load") if seen.value().has("read") => Extent::Some,
        _ if matches!(seen.role(), Role::Keyword(_)) => return None,
        Some(name) if TAKE_ALL.split(' ').any(|it| it == name) => {
            if user.error().is_none() {
                Extent::All
            } else {
                Extent::Some
            }
        }
        _ => return None,
    };
    Some((user, extent))
}

const TAKE_ALL: &str = "list tuple set frozenset dict sorted sum min max deque Counter join extend \
                        read readlines reduce writerows update fsum prod mean fmean median";

/// The reads of the containers that a loop over `iterable` goes through as it runs.
pub(super) fn walked(iterable: At) -> Vec<At> {
    match (iterable.builtin(), iterable.builtin_method()) {
        (Some("enumerate" | "zip" | "iter"), _) => iterable.arguments().flat_map(walked).collect(),
        (Some("range"), _) if iterable.argument(2).is_none() => {
            let lengths = iterable.arguments().filter(|it| it.builtin() == Some("len"));
            lengths.filter_map(|it| it.argument(0)).collect()
        }
        (_, Some((dict, "items" | "keys" | "values"))) => vec![dict],
        _ => vec![iterable],
    }
}

/// The `yield` that makes a function a generator.
pub(super) fn first_yield(frame: Frame) -> Option<Syntax> {
    let function = Some(frame.node()).filter(|_| frame.kind() == ScopeKind::Resumable)?;
    let mut own = function.descendants().filter(|it| Some(it.scope) == function.inner_scope());
    own.find(|it| matches!(it.kind, Kind::Yield | Kind::YieldFrom))
}
