//! Keys that are equal are one key: 1, 1.0 and True too. The last value wins.
//!
//! ```python
//! labels = {1: "one", True: "yes"}
//! print(labels[1])
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let made = at.result().and(at.life()).map_or(at, Life::born);
    let is_key = |it: &At| {
        *it.role()
            == if made.value().container() == Some(Container::Dict) {
                Role::Key
            } else {
                Role::Element
            }
    };
    let given: Vec<&Value> = match (made.kind(), made.builtin()) {
        (
            Kind::Display(Container::Dict | Container::Set)
            | Kind::Comprehension(Some(Container::Dict), _),
            _,
        ) => made.operands().filter(is_key).map(At::value).take(60).collect(),
        (_, Some("dict")) => {
            let pairs = made.argument(0)?;
            let zipped = pairs.argument(0).filter(|_| pairs.builtin() == Some("zip"));
            zipped.map_or_else(
                || pairs.value().items().iter().filter_map(|it| it.items().first()).collect(),
                |it| it.value().elements().collect(),
            )
        }
        (_, Some("set")) => made.argument(0)?.value().elements().collect(),
        _ => Vec::new(),
    };
    let stored = at
        .life()
        .filter(|_| at.value().container() == Some(Container::Dict))
        .into_iter()
        .flat_map(|it| it.changes_before(at).take(30))
        .filter_map(|it| it.operand(Role::Key));
    let (count, keys) =
        (given.len(), given.into_iter().chain(stored.map(At::value)).collect::<Vec<_>>());
    let is_set = made.value().container() == Some(Container::Set);
    let is_clash = |index: usize, a: &Value, b: &Value| {
        a.parts().next().is_none()
            && a.object().is_none()
            && looks_alike(a, b)
            && (a.type_name() != b.type_name() || !is_set && index < count)
    };
    let (first, second) = keys.iter().enumerate().find_map(|(index, b)| {
        Some((*keys[..index].iter().find(|a| is_clash(index, a, b))?, *b))
    })?;
    let rule = if is_set {
        "so a set keeps only the first"
    } else {
        "so the later value overwrote the earlier one"
    };
    match first.type_name() == second.type_name() {
        true => found!(
            if matches!(made.kind(), Kind::Display(_)) { Sure } else { Likely },
            fix = made,
            "The key {} is a duplicate in {} ({}). A dict has each key once, {rule}.",
            at.show(first),
            made.code(),
            made.line()
        ),
        false => found!(
            Sure,
            fix = made,
            "{} and {} are equal and have the same hash, so they are the same key, though their \
             types differ ({}): {}.",
            at.show(first),
            at.show(second),
            made.line(),
            rule.trim_start_matches("so ")
        ),
    }
}
