//! A pandas frame does not have the column. The answer is the step at which it lost that.
//!
//! ```python
//! import pandas
//! sales = pandas.DataFrame({"city": ["Oslo"], "total": [3]})
//! sales = sales.set_index("city")
//! print(sales["city"])
//! ```

use super::tables::{MOST_STEPS, columns_of, has, inputs, is_pandas, lineage};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let subject = at.object().or(at.method().map(|it| it.0)).filter(|it| is_pandas(*it))?;
    let is_grouped = subject.value().type_name() == "DataFrameGroupBy";
    let table = if is_grouped { subject.origin().method()?.0 } else { subject };
    let columns = Some(columns_of(table)).filter(|it| !it.is_empty())?;
    let name = at.missing_attribute().map(|it| it.1).or_else(|| missing_key(at, table))?;
    let quoted = |name: &str| literal(&crate::show::quoted(name));
    let near =
        columns.iter().filter(|it| it.starts_with(name) || nearest(name, [&***it]).is_some());
    let near = Some(listed(near.map(|it| quoted(it)))).filter(|it| !it.is_empty());
    let step = lineage(table).find_map(|it| step_that_lost(it, name));
    found!(
        if step.is_some() || near.is_some() { Sure } else { Background },
        fix = step,
        "{table} has no column {}.{}{}",
        quoted(name),
        optional(step, |it| format!(" It was there until {}, whose result lacks it.", it.cited())),
        optional(near, |it| format!(" It has {it} instead."))
    )
}

fn missing_key<'t>(at: At<'t>, table: At) -> Option<&'t str> {
    require(at.raised("KeyError"))?;
    let message = at.value().as_exception()?.arguments.first()?.as_text()?;
    let is_named = |name: &str| {
        message.rsplit(": ").next() == Some(name) || message.contains(&format!("'{name}'"))
    };
    let parts = at.operands().flat_map(|it| it.origin().operands().chain([it]));
    parts.filter_map(|it| it.value().as_text()).find(|it| is_named(it) && !has(table, it))
}

fn step_that_lost<'t>(table: At<'t>, name: &str) -> Option<At<'t>> {
    let in_place = table.life().and_then(|life| {
        let mut changes = life.changes_before(table).take(MOST_STEPS);
        changes.find(|it| it.changed(life).is_some_and(|it| has(it, name)))
    });
    in_place.or(Some(table.origin()).filter(|step| inputs(*step).any(|it| has(it, name))))
}
