//! What is under `if __name__ == "__main__":` does not run when the file is imported.
//!
//! ```python
//! # fees.py
//! if __name__ == "__main__":
//!     RATE = 2
//! # main.py
//! import fees
//! print(fees.RATE)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_missing = at.raised("NameError") || at.missing_attribute().is_some();
    require(is_missing || at.result().is_some() && at.is_prominent())?;
    let home = match at.object() {
        Some(object) => object.value().as_module()?.namespace,
        None => at.trail().take(4).filter(|it| it.name() == at.name()).last()?.frame().namespace(),
    };
    let (frame, module) =
        at.run.modules().find(|it| it.1.namespace == home && it.1.name != "__main__")?;
    let writes = at
        .run
        .named(at.name()?)
        .filter(|it| it.scope == 0 && it.is_written() && frame.node().holds(*it));
    let (write, test) = writes.into_iter().find_map(|write| {
        let test = write.outwards().filter_map(|it| it.child(Role::Test)).last()?;
        require(test.descendants().any(|it| it.name() == Some("__name__")))?;
        Some((write, test)).filter(|_| at.run.runs(write).len() == 0)
    })?;
    found!(
        if is_missing { Sure } else { Possible },
        fix = at.run.place(write),
        "{} never ran: it is under the test {}, and in an imported module `__name__` is '{}', not \
         '__main__'.",
        at.run.cited(write.statement()),
        at.run.cited(test),
        module.name
    )
}
