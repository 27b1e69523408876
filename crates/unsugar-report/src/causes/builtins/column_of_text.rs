//! A pandas column holds text, though it looks like dates or numbers. The answer is the step that
//! made it.
//!
//! ```python
//! import io, pandas
//! sales = pandas.read_csv(io.StringIO("day\n2024-05-01"))
//! print(sales["day"].dt.year)
//! ```

use super::tables::{MOST_STEPS, array, has, inputs, lineage};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_of_types = at.raised("TypeError") || at.message().contains("accessor");
    require(is_of_types && at.error().is_some())?;
    let (column, holds) = inputs(at).find_map(|it| match array(it)?.element.as_deref()? {
        "object_" => Some((it, "has the dtype object, which is what text gets")),
        element => element.contains("String").then_some((it, "holds strings")),
    })?;
    let (table, key) = column.origin().pair()?;
    let name = key.value().as_text()?;
    let is_store =
        |it: &At| it.operand(Role::Key).is_some_and(|it| it.value().is_same(key.value()));
    let step = lineage(table).filter(|it| has(*it, name)).find_map(|table| {
        let store = table.life()?.changes_before(table).take(MOST_STEPS).find(is_store);
        store.or(Some(table.origin()).filter(|it| inputs(*it).next().is_none()))
    })?;
    found!(
        Likely,
        fix = step,
        "{column} {holds}, and has no dtype of dates or numbers. \
         That column goes back to {}. `to_datetime` and `to_numeric` convert one.",
        step.cited()
    )
}
