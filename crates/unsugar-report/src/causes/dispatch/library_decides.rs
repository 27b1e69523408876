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
    let location = &method
        .definition()
        .filter(|function| !it.show.is_recorded(&function.location.file))?
        .location;
    let statement = sole_statement(&std::fs::read_to_string(&*location.file).ok()?, location.line)?;
    let labels = match method.class.package() {
        "pandas" => " It searches the labels, as it would a dict's keys, and not the values.",
        _ => "",
    };
    found!(
        Possible,
        "`{}` decides, and all it does is {}.{labels}",
        qualified(method),
        code(&statement)
    )
}
