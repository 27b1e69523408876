//! A container holds one object several times, so a change to one item shows in all.
//!
//! ```python
//! plan = [["."] * 4] * 3
//! plan[0][1] = "X"
//! print(plan)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_) | Kind::Call))?;
    first_of(at, &[repeated, inside_items])
}

/// Two items that differ, but hold one container.
fn inside_items(at: At) -> Option<Finding> {
    let items = at.result()?.items().iter().take(8);
    let parts = items.flat_map(|item| item.parts().take(8).map(move |part| (item, part)));
    let parts: Vec<_> = parts.filter(|it| is_mutable(it.1) && it.1.container().is_some()).collect();
    let ((item, part), (other, _)) =
        find_pair(&parts, |a, b| a.1.is_same(b.1) && !a.0.is_same(b.0))?;
    let life = at.life_of(part)?;
    let both_exist = at.life_of(item)?.born().id.max(at.life_of(other)?.born().id);
    let (made, change) = (life.made()?, life.changes_before(at).next()?);
    require(change.id > both_exist)?;
    found!(
        Possible,
        fix = made,
        "At least 2 items of {at} hold the same {}. It was made only once, on {}, and each has a \
         reference to it, not a copy, so the change by {} shows in every one of those.",
        literal(part.type_name()),
        made.line(),
        change.cited()
    )
    .map(|it| it.about_sharing(life))
}

fn repeated(at: At) -> Option<Finding> {
    let (container, items) = (at.life()?, at.result()?.items());
    let count = |item: &Value| items.iter().filter(|it| it.is_same(item)).count();
    let item = items.iter().find(|it| is_mutable(it) && count(it) > 1)?;
    let (life, born) = (at.life_of(item)?, container.born());
    let puts_it = |it: &At| {
        // `+=` on an item stores back what was there already.
        let adds_nothing = matches!(it.method(), Some((_, "remove")))
            || matches!(it.statement().kind, Kind::Augmented(_))
                && it.statement().child(Role::Target).is_some_and(|it| it.kind == Kind::Subscript);
        it.id < at.id && !adds_nothing && it.operands().any(|it| it.life() == Some(life))
    };
    let put = container.changes().take(200).find(puts_it);
    let change = life.changes_before(at).next().filter(|it| it.id > put.unwrap_or(born).id)?;
    let how = match (put, life.made()) {
        (Some(put), Some(made)) => format!(
            "It was made only once, on {}, and {} stores a reference to it, not a copy",
            made.line(),
            put.cited()
        ),
        (Some(put), None) => format!("{} stores a reference to it, not a copy", put.cited()),
        _ if *born.kind() == Kind::Binary(Arithmetic::Multiply) => {
            format!("`*` in {} repeats a reference to it and does not copy it", born.cited())
        }
        _ => format!("{} holds the one object each time and does not copy it", born.cited()),
    };
    let (how_many, which) = match at.value().length() == Some(count(item)) {
        true => (format!("The {}", count(item)), "every one"),
        false => (format!("At least {} of the", count(item)), "every one of those"),
    };
    let noun = if at.value().container() == Some(Container::Dict) { "values" } else { "items" };
    found!(
        Sure,
        fix = put.unwrap_or(born),
        "{how_many} {noun} of {at} are the same {}. {how}, so the change by {} shows in {which}.",
        literal(item.type_name()),
        change.cited()
    )
    .map(|it| it.about_sharing(life))
}
