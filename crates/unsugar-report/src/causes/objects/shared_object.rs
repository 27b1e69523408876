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

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(*at.kind() != Kind::Call && at.name() != Some("self"))?;
    sharing::of(at).filter_map(|it| explain(&it)).min_by_key(|it| it.certainty)
}

fn explain(it: &Sharing) -> Option<Finding> {
    let ([own, other], read, via) = (it.ways(), it.read, it.via);
    let assigns = |it: &&At| {
        matches!(it.moment(), Moment::Bound | Moment::Stored)
            && matches!(it.node().statement().kind, Kind::Assign | Kind::Annotated)
    };
    let is_chained = |it: &At| it.node().statement().children_as(Role::Target).count() > 1;
    let is_second_name = |it: &&At| {
        let is_old = it.source().is_some_and(|it| {
            matches!(
                it.kind(),
                Kind::Name(_)
                    | Kind::Attribute(_)
                    | Kind::Subscript
                    | Kind::Call
                    | Kind::Or
                    | Kind::Conditional
            ) && it.source().is_some()
        });
        is_chained(it)
            || is_old
                && it
                    .trail()
                    .skip(1)
                    .any(|it| matches!(it.moment(), Moment::Bound | Moment::Stored))
    };
    let both = || own.iter().chain(&other);
    let is_one_way = via.node().text() == read.node().text() && via.frame() == read.frame();
    let is_whole = |way: &[At]| way.last().is_some_and(|it| it.source().is_some());
    require(
        !is_one_way
            && via.name() != Some("self")
            && (is_whole(&own) || is_whole(&other))
            && read.section() == it.change.section(),
    )?;
    let in_place = match it.change.kind() {
        Kind::Augmented(operator) => format!(
            " `{}=` changes {} in place, and makes no new one.",
            operator.symbol(),
            a(read.value().type_name())
        ),
        _ => String::new(),
    };
    let (kind, change) = (it.type_name(), it.the_change());
    let same = match via.node().text() == read.node().text() {
        true => format!("{} is the same {kind} here as on {}", read.code(), via.line()),
        false => format!("{} and {} are the same {kind}", read.code(), via.code()),
    };
    let returns = both().find(|it| {
        it.moment() == Moment::Returned
            && it.trail().nth(2).is_some_and(|kept| {
                kept.frame() != it.frame() && !matches!(kept.role(), Role::Parameter(_))
            })
    });
    let stores = other.iter().find(|it| {
        matches!(it.role(), Role::Argument | Role::Element)
            && it.id < via.id
            && it.user().is_some_and(|it| {
                it.builtin_method().is_some() || matches!(it.kind(), Kind::Display(_))
            })
    });
    let alias = both()
        .filter(assigns)
        .rfind(is_second_name)
        .filter(|alias| alias.id < it.change.id || other.contains(alias) && own.contains(alias));
    let passed = own.iter().rfind(|it| {
        matches!(it.role(), Role::Parameter(_))
            && it.frame().outwards().all(|frame| frame != read.frame() || frame != it.frame())
    });
    // A local name for an item or an attribute is how one changes those.
    let is_handle = |alias: &At| {
        alias.moment() == Moment::Bound
            && own.contains(alias)
            && in_place.is_empty()
            && alias.source().is_some_and(|it| {
                matches!(it.kind(), Kind::Subscript | Kind::Attribute(_))
                    && it.name().is_none_or(|it| it != it.to_uppercase())
            })
    };
    let (certainty, fix, how) = match (returns, alias, stores, passed) {
        (Some(&returned), ..) if !other.is_empty() => (
            Likely,
            returned,
            format!(
                "{} ({}) hands out the object itself, not a copy",
                code(returned.node().text()),
                returned.line()
            ),
        ),
        (_, Some(&alias), ..) if is_chained(&alias) => (
            Sure,
            alias,
            format!(
                "{} ({}) makes one object and gives it every name",
                code(alias.node().statement().text()),
                alias.line()
            ),
        ),
        (_, Some(&alias), ..) => (
            if is_handle(&alias) { Possible } else { Sure },
            alias,
            format!(
                "{} ({}) does not copy it, but makes another name for it",
                code(alias.node().statement().text()),
                alias.line()
            ),
        ),
        (.., Some(&stored), _) => (
            Likely,
            stored,
            format!(
                "{} ({}) stores a reference to it, not a copy",
                stored.user()?.code(),
                stored.line()
            ),
        ),
        (.., Some(&parameter)) if parameter.frame().instance() != Some(parameter) => {
            let gives_result = parameter.frame().returned().is_some_and(|it| !it.value().is_none())
                || !in_place.is_empty();
            (
                if gives_result { Likely } else { Possible },
                it.change,
                format!(
                    "An argument is not copied, so {} got the caller's own object",
                    parameter.frame().title()
                ),
            )
        }
        _ => return None,
    };
    found!(
        certainty,
        fix = fix,
        "{same}. {how}, so {change}, which changed it in place, shows in both.{in_place}"
    )
    .map(|finding| finding.about_sharing(it.life))
}
