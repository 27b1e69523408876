//! JSON has only strings as keys, and no tuples, so neither comes back as it was.
//!
//! ```python
//! import json
//! print(json.loads(json.dumps({1: "one"})))
//! ```

use crate::causes::comparison::difference::searched;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    // What was loaded must be seen as it is, or have been searched or compared in vain.
    let sides = searched(at)
        .into_iter()
        .take(1)
        .flat_map(|it| it.2)
        .filter_map(|it| Some(it.life()?.born()));
    let is_seen = |it: &At| it.is_prominent() && *it.role() != Role::Object;
    let mut loads = sides.chain(Some(at).filter(is_seen));
    let load = loads.find(|it| matches!(it.library("json"), Some("load" | "loads")))?;
    let calls = at.run.named("dumps").chain(at.run.named("dump")).filter_map(Syntax::parent);
    let dump = calls.filter_map(|it| at.run.last_between(it, 0, load)).max_by_key(|it| it.id)?;
    let value = dump.library("json").and(dump.argument(0))?.value();
    let mut nested = value.parts().chain([value]);
    let (certainty, change) = match nested
        .clone()
        .flat_map(Value::entries)
        .find(|it| !it.0.is_a("str"))
    {
        Some((key, _)) => (
            Sure,
            format!("only strings as keys, so it turned the key {} into a string", at.show(key)),
        ),
        None => (
            Likely,
            nested
                .any(|it| it.is_a("tuple"))
                .then(|| "no tuples, so it turned one into a list".to_owned())?,
        ),
    };
    let text = format!(
        "{} writes JSON, which has {change}, and that is what {} gave back.",
        dump.cited(),
        load.cited()
    );
    found!(certainty, fix = dump, "{text}").map(Finding::standing_alone)
}
