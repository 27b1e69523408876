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
    require(could_be_loaded_as(value, load.value()))?;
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

/// Whether nothing that was recorded shows `loaded` to be other data.
fn could_be_loaded_as(dumped: &Value, loaded: &Value) -> bool {
    let is_kept = |(key, value): (&Value, &Value)| {
        let name = match key {
            Value::Int(number) => Some(number.to_string()),
            _ => key.as_text().map(str::to_owned),
        };
        let mut namesakes =
            loaded.entries().filter(|it| name.is_none() || it.0.as_text() == name.as_deref());
        // Of 1 and "1", only the later is loaded.
        namesakes.any(|it| dumped.length() > loaded.length() || could_be_loaded_as(value, it.1))
    };
    match dumped.container() {
        Some(Container::Dict) => {
            loaded.is_a("dict") && (loaded.all_items().is_none() || dumped.entries().all(is_kept))
        }
        Some(_) => {
            let mut pairs = dumped.items().iter().zip(loaded.items());
            dumped.length() == loaded.length() && pairs.all(|(a, b)| could_be_loaded_as(a, b))
        }
        None => dumped.object().is_some() || !dumped.is_known() || dumped.is_same(loaded),
    }
}
