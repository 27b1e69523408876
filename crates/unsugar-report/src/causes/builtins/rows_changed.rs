//! A filter or a merge of pandas frames raises nothing when no row matches, or when several do.
//!
//! ```python
//! import pandas
//! sales = pandas.DataFrame({"city": ["Oslo"], "total": [3]})
//! local = sales[sales["city"] == "oslo"]
//! print(local.iloc[0])
//! ```

use super::tables::{array, inputs, is_pandas};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result().is_some() && is_pandas(at) && at.source().is_none())?;
    let counts: Vec<_> = inputs(at).filter_map(rows).collect();
    let (before, after) = (*counts.iter().max()?, rows(at)?);
    if after == 0 && !counts.contains(&0) {
        return found!(
            if at.question().error().is_some() { Sure } else { Likely },
            "{} was given {} and kept none: its result is empty, which is no error.",
            at.cited(),
            counted(before, "row")
        );
    }
    require(at.callee()?.name() == Some("merge") && after > before)?;
    require(
        at.keyword("how").is_none_or(|it| !matches!(it.value().as_text(), Some("outer" | "cross"))),
    )?;
    found!(
        Likely,
        "{} gave {}, more than either side has ({before} at most). A key that is there more than \
         once gives a row for each match.",
        at.cited(),
        counted(after, "row")
    )
}

fn rows(table: At) -> Option<usize> {
    array(table)?.shape.first().copied()
}
