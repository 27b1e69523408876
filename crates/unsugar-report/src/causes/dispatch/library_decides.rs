//! A library's own `__contains__` decides what `in` means.
//!
//! ```python
//! import pandas
//! print(10 in pandas.Series([10, 20]))
//! ```

use crate::causes::prelude::*;
use crate::syntax::sole_statement;
use crate::tree::qualified;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let search = it.of(Function::Contains)?;
    let method = search.steps.iter().find(|step| step.calls("__contains__"))?.called()?;
    let location =
        Some(&method.definition()?.location).filter(|at| !it.show.is_recorded(&at.file))?;
    let has_labels = method.class.package() == "pandas";
    // Only an explanation of the operation itself has room for every library.
    require(has_labels || it.event.is_none())?;
    let statement = sole_statement(&std::fs::read_to_string(&*location.file).ok()?, location.line)?;
    let labels =
        when(has_labels, " It searches the labels, as it would a dict's keys, and not the values.");
    found!(
        Likely,
        "`{}` decides, and all it does is {}.{labels}",
        qualified(method),
        code(&statement)
    )
}
