//! Many lookups give None when they find nothing, and do not raise.
//!
//! ```python
//! import re
//! print(re.match(r"\d+", "order 66").group())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result()?.is_none() && at.source().is_none())?;
    match at.is_blamed() {
        true => no_match(at, Sure).or_else(|| no_key(at)).or_else(|| written(at)),
        false if at.is_prominent() && at.user().is_some() => {
            no_match(at, Likely).or_else(|| no_key(at))
        }
        false => None,
    }
}

fn no_match(at: At, certainty: Certainty) -> Option<Finding> {
    let is_pattern =
        |it: &(At, &str)| it.0.value().class().is_some_and(|it| it.extends_from("re", "Pattern"));
    let has_position = at.library("re").is_none() && at.operands().len() > 2;
    let hint = match at.library("re").or(at.method().filter(is_pattern).map(|it| it.1))? {
        // From 3.15, `re.match` is another name for `re.prefixmatch`.
        "match" | "prefixmatch" if !has_position => {
            " It looks only at the start of the string, where `search` looks anywhere."
        }
        "match" | "prefixmatch" | "search" | "fullmatch" => "",
        _ => return None,
    };
    found!(certainty, "{} found no match, and so returned None.{hint}", at.cited())
}

fn no_key(at: At) -> Option<Finding> {
    let ((dict, _), key) = (at.method().filter(|it| it.1 == "get")?, at.argument(0)?);
    require(
        dict.value().container()? == Container::Dict
            && !dict.value().elements().any(|it| it.is_same(key.value())),
    )?;
    let holds_none = dict.value().entries().any(|it| it.1.is_none());
    // Keys other than strings can be equal without being the same.
    let detail =
        match dict.value().all_items().is_some() && (!holds_none || key.value().is_a("str")) {
            true => format!(": {dict} has no key {}", key.shown()),
            false => ", and for one whose value is None".to_owned(),
        };
    found!(Likely, "{} returned None, as `get` does for a missing key{detail}.", at.cited())
}

fn written(at: At) -> Option<Finding> {
    if *at.role() == Role::Default {
        return found!(
            Likely,
            "The None is the default on {}: the call gave no argument for that parameter.",
            at.line()
        );
    }
    require(at.place() != at.question().place() || *at.kind() != Kind::Literal)?;
    found!(Background, "The None came from {}.", at.run.cited(at.statement()))
}
