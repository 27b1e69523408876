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
    never_bound(at).or_else(|| passed_by(at))
}

/// The test is on the history when its block would have changed something that the question reads.
fn passed_by(at: At) -> Option<Finding> {
    let module = at.frame().module().filter(|_| at.truth() == Some(false))?;
    require(at.operands().next()?.operands().any(|it| it.name() == Some("__name__")))?;
    finding(Likely, at, at.skipped()?.first()?.children().next()?, at.node(), &module.name)
}

fn never_bound(at: At) -> Option<Finding> {
    let is_missing = at.raised("NameError") || at.missing_attribute().is_some();
    require(is_missing || at.result().is_some() && at.is_prominent())?;
    let home = match at.object() {
        Some(object) => object.value().as_module()?.namespace,
        None => at.trail().take(4).filter(|it| it.name() == at.name()).last()?.frame().namespace(),
    };
    let (frame, module) = at.run.modules().find(|it| it.1.namespace == home)?;
    let writes = at
        .run
        .named(at.name()?)
        .filter(|it| it.scope == 0 && it.is_written() && frame.node().holds(*it));
    let (write, test) = writes.into_iter().find_map(|write| {
        let test = write.outwards().filter_map(|it| it.child(Role::Test)).last()?;
        require(test.descendants().any(|it| it.name() == Some("__name__")))?;
        Some((write, test)).filter(|_| at.run.runs(write).len() == 0)
    })?;
    finding(if is_missing { Sure } else { Possible }, at, write, test, &module.name)
}

fn finding(
    certainty: Certainty,
    at: At,
    skipped: Syntax,
    test: Syntax,
    module: &str,
) -> Option<Finding> {
    require(module != "__main__")?;
    found!(
        certainty,
        fix = at.run.place(skipped),
        "{} never ran: it is under the test {}, and in an imported module `__name__` is '{module}', \
         not '__main__'.",
        at.run.cited(skipped.statement()),
        at.run.cited(test)
    )
}
