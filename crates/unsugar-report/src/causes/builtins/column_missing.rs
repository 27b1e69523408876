//! A pandas frame does not have the column. The answer is the step at which it lost that.
//!
//! ```python
//! import pandas
//! sales = pandas.DataFrame({"city": ["Oslo"], "total": [3]})
//! sales = sales.set_index("city")
//! print(sales["city"])
//! ```

use crate::causes::prelude::*;
use std::collections::VecDeque;
use unsugar_record::SmolStr;

const MOST_STEPS: usize = 400;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let table = at.object().or(at.method().map(|it| it.0)).filter(|_| at.raised("KeyError"))?;
    let columns = Some(columns_of(table)).filter(|it| !it.is_empty())?;
    let message = at.value().as_exception()?.arguments.first()?.as_text()?;
    let is_missing = |name: &&str| {
        (message == *name || message.contains(&format!("'{name}'"))) && !has(table, name)
    };
    let parts = at.operands().flat_map(|it| it.origin().operands().chain([it]));
    let name = parts.filter_map(|it| it.value().as_text()).find(is_missing)?;
    let quoted = |name: &str| literal(&crate::show::quoted(name));
    let near =
        columns.iter().filter(|it| it.starts_with(name) || nearest(name, [&***it]).is_some());
    let near = Some(listed(near.map(|it| quoted(it)))).filter(|it| !it.is_empty());
    let step = step_that_lost(table, name);
    found!(
        if step.is_some() || near.is_some() { Sure } else { Background },
        fix = step,
        "{table} has no column {}.{}{}",
        quoted(name),
        optional(step, |it| format!(" It was there until {}, whose result lacks it.", it.cited())),
        optional(near, |it| format!(" It has {it} instead."))
    )
}

fn columns_of(table: At<'_>) -> &[SmolStr] {
    if let Shape::Array(array) = table.value().shape() { &array.columns } else { &[] }
}

fn has(table: At, name: &str) -> bool {
    columns_of(table).iter().any(|it| it == name)
}

fn step_that_lost<'t>(table: At<'t>, name: &str) -> Option<At<'t>> {
    let mut pending = VecDeque::from([table]);
    for _ in 0..MOST_STEPS {
        let next = pending.pop_front()?;
        let in_place = next.life().and_then(|life| {
            life.changes_before(next)
                .take(MOST_STEPS)
                .find(|it| it.changed(life).is_some_and(|it| has(it, name)))
        });
        let step = next.origin();
        if let Some(step) = in_place.or(inputs(step).any(|it| has(it, name)).then_some(step)) {
            return Some(step);
        }
        pending.extend(inputs(step));
    }
    None
}

/// The frames, series and groups that a step works on.
fn inputs(step: At) -> impl Iterator<Item = At> {
    let listed =
        step.operands().filter(|it| matches!(it.kind(), Kind::Display(_))).flat_map(At::operands);
    let all = step.method().map(|it| it.0).into_iter().chain(step.operands()).chain(listed);
    all.filter(|it| it.value().class().is_some_and(|it| it.package() == "pandas"))
}
