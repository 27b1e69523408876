//! Assignment, passing and returning never copy. They give one object a second name.
//!
//! ```python
//! basic = ["read"]
//! granted = basic
//! granted += ["delete"]
//! print(basic)
//! ```

use super::sharing::{self, Sharing};
use crate::causes::prelude::*;

/// How likely it is to surprise, the event that gave the object a second way to it, and how.
type Link<'t> = (Certainty, At<'t>, String);

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(*at.kind() != Kind::Call && !is_instance(at))?;
    let whole = sharing::of(at).filter_map(|it| explain(&it)).min_by_key(|it| it.certainty);
    whole.or_else(|| item_extended(at)).or_else(|| nested(at))
}

/// A change deep inside it, made once it had two ways to it.
fn nested(at: At) -> Option<Finding> {
    sharing::inside(at).find_map(|shared| {
        explain(&shared)
            .filter(|it| it.certainty <= Likely && it.evidence <= Some(shared.change.id))
    })
}

/// `+=` on a name that was given an item of the container, as a loop's variable is.
fn item_extended(at: At) -> Option<Finding> {
    require(matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_)))?;
    let container = at.life()?;
    at.result()?.items().iter().filter(|it| it.container().is_some()).take(12).find_map(|item| {
        let life = at.life_of(item)?;
        let change = life.changes_before(at).next()?;
        let Kind::Augmented(operator) = change.kind() else { return None };
        let via = change.changed(life).filter(|it| matches!(it.kind(), Kind::Name(_)))?;
        require(
            via.trail().any(|it| it.container().is_some_and(|it| it.0.life() == Some(container))),
        )?;
        let class = literal(item.type_name());
        found!(
            Likely,
            fix = change,
            "{via} was the very same {class} that {at} holds, not a copy, and `{}=` makes no new \
             {class}. So {} changed that item in place.",
            operator.symbol(),
            change.cited()
        )
        .map(|finding| finding.about_sharing(life))
    })
}

fn explain(it: &Sharing) -> Option<Finding> {
    let Sharing { read, via, change, .. } = *it;
    let is_one_name = via.node().text() == read.node().text();
    require(!(is_one_name && via.frame() == read.frame()) && read.section() == change.section())?;
    require(!is_instance(via) && !is_cursor(via))?;
    let [written, seen] = it.ways();
    require(!written.iter().chain(&seen).any(|it| returns_singleton(*it)))?;
    require(
        [&written, &seen].iter().any(|way| way.last().is_some_and(|it| it.source().is_some())),
    )?;
    let both = || written.iter().chain(&seen).copied();
    let (certainty, fix, how) = (both().find_map(returned).filter(|_| !seen.is_empty()))
        .or_else(|| {
            both()
                .rev()
                .filter(|it| it.id < change.id)
                .find_map(|alias| assigned(alias, written.contains(&alias), change))
        })
        .or_else(|| seen.iter().copied().filter(|it| it.id < via.id).find_map(stored))
        .or_else(|| written.iter().rev().find_map(|parameter| passed(*parameter, it)))?;
    let is_rebound = sharing::is_rebound(via, read);
    let same = match is_one_name {
        true => format!("{read} is the same {} here as on {}", it.type_name(), via.line()),
        false if is_rebound => {
            format!("{read} is the same {} that {via} was on {}", it.type_name(), via.line())
        }
        false => format!("{read} and {via} are the same {}", it.type_name()),
    };
    let is_nested = change.changed(it.life).is_none();
    let in_place = match change.kind() {
        Kind::Augmented(operator) if !is_nested => {
            format!(" `{}=` makes no new {}.", operator.symbol(), it.type_name())
        }
        _ => String::new(),
    };
    found!(
        certainty,
        fix = fix,
        "{same}. {how}. So {}, which changed {} in place, shows {}.{in_place}",
        change.cited(),
        if is_nested { "something inside it" } else { "it" },
        if is_rebound { "here too" } else { "in both" }
    )
    .map(|finding| finding.about_sharing(it.life))
}

fn returned(at: At) -> Option<Link> {
    let kept = at.trail().nth(2).filter(|_| at.moment() == Moment::Returned)?;
    require(kept.frame() != at.frame() && !matches!(kept.role(), Role::Parameter(_)))?;
    // An instance is mostly handed out so that it can be changed.
    let certainty = if at.value().container().is_some() { Likely } else { Background };
    Some((certainty, at, format!("{} hands out the object itself, not a copy", at.cited())))
}

fn assigned<'t>(at: At<'t>, leads_to_change: bool, change: At) -> Option<Link<'t>> {
    require(
        matches!(at.moment(), Moment::Bound | Moment::Stored)
            && matches!(at.statement().kind, Kind::Assign | Kind::Annotated),
    )?;
    if at.statement().children_as(Role::Target).count() > 1 {
        return Some((Sure, at, format!("{} gives one object every name", at.cited())));
    }
    let source = at.source()?;
    require(source.trail().any(|it| matches!(it.moment(), Moment::Bound | Moment::Stored)))?;
    // A local name for an item or an attribute is how one changes those.
    let is_part = source.container().is_some()
        && source
            .object()
            .is_none_or(|it| it.value().as_class().is_none() && it.value().as_module().is_none());
    let is_handle = is_part
        && leads_to_change
        && at.moment() == Moment::Bound
        && !matches!(change.kind(), Kind::Augmented(_));
    let certainty = match at.value().container() {
        _ if is_handle => Possible,
        None if at.moment() == Moment::Stored => Likely,
        _ => Sure,
    };
    Some((certainty, at, format!("{} does not copy it, but makes another name for it", at.cited())))
}

fn stored(at: At) -> Option<Link> {
    let holder = at
        .user()
        .filter(|it| it.builtin_method().is_some() || matches!(it.kind(), Kind::Display(_)))?;
    require(matches!(at.role(), Role::Argument | Role::Element))?;
    Some((Likely, at, format!("{} stores a reference to it, not a copy", holder.cited())))
}

fn passed<'t>(parameter: At<'t>, it: &Sharing<'t>) -> Option<Link<'t>> {
    let function = parameter.frame();
    require(
        matches!(parameter.role(), Role::Parameter(_))
            && function != it.read.frame()
            && function.instance() != Some(parameter),
    )?;
    // A function that returns nothing is there to change something.
    let gives_result =
        function.returned().is_some_and(|it| !it.value().is_none() && !it.is_discarded());
    let certainty = if gives_result || matches!(it.change.kind(), Kind::Augmented(_)) {
        Likely
    } else {
        Possible
    };
    Some((
        certainty,
        it.change,
        format!("An argument is not copied: {} got the caller's own object", function.title()),
    ))
}

/// Whether it returns an instance that its function made once, and keeps.
fn returns_singleton(at: At) -> bool {
    let is_keeping = |it: At| {
        it.moment() == Moment::Stored || it.node().variable().is_some_and(|it| it.owner == 0)
    };
    let mut own =
        at.trail().filter(|it| it.frame().node() == at.frame().node() && it.node().is_target());
    at.moment() == Moment::Returned && at.value().container().is_none() && own.any(is_keeping)
}

/// Whether it reads a method's `self`.
fn is_instance(read: At) -> bool {
    read.binding().is_some_and(|it| it.frame().instance() == Some(it))
}

/// Whether it reads a variable that a loop moves from one object to the next.
fn is_cursor(read: At) -> bool {
    let mut moves = read
        .bindings()
        .take(3)
        .filter(|it| it.statement().kind == Kind::Assign)
        .map(|it| it.node().loops().next().is_some());
    moves.next() == Some(false) && moves.next() == Some(true)
}
