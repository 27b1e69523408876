//! A container holds one object several times, so a change to one item shows in all.
//!
//! ```python
//! plan = [["."] * 4] * 3
//! plan[0][1] = "X"
//! print(plan)
//! ```

use super::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let container = at.life().filter(|_| {
        at.result().is_some()
            && matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_) | Kind::Call)
    })?;
    let items = at.value().items();
    let count = |item: &Value| items.iter().filter(|it| it.is_same(item)).count();
    let (item, life) = items
        .iter()
        .filter(|it| is_mutable(it) && count(it) > 1)
        .find_map(|it| Some((it, at.life_of(it)?)))?;
    let put = container
        .element(item, None, at, 4)
        .and_then(At::user)
        .filter(|it| it.id > container.born().id || *it.kind() == Kind::Call);
    let first_put =
        container.changes().next().filter(|_| put.is_some()).unwrap_or(container.born());
    let change = life
        .changes_before(at)
        .next()
        .filter(|it| it.id > first_put.id.min(container.born().id.max(life.born().id)))?;
    require(
        put.is_none()
            || change.id > first_put.id
            || container.born().id < change.id
                && matches!(container.born().kind(), Kind::Binary(_) | Kind::Call),
    )?;
    let (born, kind) = (container.born(), literal(item.type_name()));
    let how_many = match at.value().all_items() {
        Some(_) if at.value().length() == Some(count(item)) => format!("The {}", count(item)),
        _ => format!("At least {} of the", count(item)),
    };
    let noun = if at.value().container() == Some(Container::Dict) { "values" } else { "items" };
    let last_put =
        container.changes_before(at).find(|it| it.operands().any(|it| it.value().is_same(item)));
    let (fix, how) = match (last_put, born.kind()) {
        (Some(put), _) => {
            let made = life
                .made()
                .map(|it| format!(" It was made only once, on {}, and", it.line()))
                .unwrap_or_else(|| " It was stored again and again, and".to_owned());
            (
                put,
                format!(
                    "{} {} stores a reference to it, not a copy",
                    made.trim_start(),
                    the_change(put)
                ),
            )
        }
        (_, Kind::Binary(Arithmetic::Multiply)) => (
            born,
            format!(
                "`*` in {} ({}) repeats a reference to it and does not copy it",
                born.code(),
                born.line()
            ),
        ),
        _ => (
            born,
            format!(
                "{} ({}) stores the one object each time and does not copy it",
                born.code(),
                born.line()
            ),
        ),
    };
    found!(
        Sure,
        fix = fix,
        "{how_many} {noun} of {} are the same {kind}. {how}, so the change by {} shows in every \
         one.",
        at.code(),
        the_change(change)
    )
    .map(|it| it.about_sharing(life))
}
