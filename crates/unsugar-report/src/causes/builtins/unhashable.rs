//! A list, set or dict cannot be a key or a member of a set. Nor can a class that defines `__eq__`
//! alone.
//!
//! ```python
//! class Isbn:
//!     def __eq__(self, other): return True
//! shelf = {Isbn()}
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("TypeError"))?;
    let is_table = |it: At| {
        matches!(
            it.value().container(),
            Some(Container::Dict | Container::Set | Container::FrozenSet)
        )
    };
    let whole = |it: At<'_>| (it.id, false);
    let keys: Vec<_> =
        match (at.kind(), at.builtin().or(at.library("collections")), at.builtin_method()) {
            (Kind::Display(Container::Set) | Kind::Comprehension(Some(Container::Set), _), ..) => {
                at.operands().filter(|it| *it.role() == Role::Element).map(whole).collect()
            }
            (
                Kind::Display(Container::Dict) | Kind::Comprehension(Some(Container::Dict), _),
                ..,
            ) => at.operands().filter(|it| *it.role() == Role::Key).map(whole).collect(),
            (Kind::Subscript, ..) => Vec::from_iter(
                at.operand(Role::Key).filter(|_| at.object().is_some_and(is_table)).map(whole),
            ),
            (Kind::Compare(_), ..) => {
                Vec::from_iter(at.pair().filter(|it| is_table(it.1)).map(|it| whole(it.0)))
            }
            (_, Some("set" | "frozenset" | "Counter"), _)
            | (_, _, Some((_, "fromkeys" | "update"))) => {
                at.arguments().take(1).map(|it| (it.id, true)).collect()
            }
            (_, Some("hash"), _) => at.arguments().map(whole).collect(),
            (_, _, Some((table, _))) if is_table(table) => {
                at.arguments().take(1).map(whole).collect()
            }
            _ if at.callee()?.value().class()?.has("cache_info") => {
                at.arguments().map(whole).collect()
            }
            _ => at
                .method()
                .map(|it| it.0)
                .filter(|_| {
                    at.callee()
                        .and_then(At::name)
                        .and_then(|name| {
                            at.run.named(name).find(|it| {
                                it.statement()
                                    .child(Role::Decorator)
                                    .is_some_and(|it| it.text().contains("cache"))
                            })
                        })
                        .is_some()
                })
                .into_iter()
                .map(whole)
                .collect(),
        };
    let (key, culprit) = keys.into_iter().map(|(id, is_many)| (at.run.at(id), is_many)).find_map(
        |(key, is_many)| {
            let values = if is_many { key.value().elements().collect() } else { vec![key.value()] };
            Some((key, values.into_iter().find_map(unhashable_part)?))
        },
    )?;
    let (owner, _) = culprit.class()?.lookup("__hash__")?;
    if owner.is_builtin {
        let origin = Some(key.origin()).filter(|it| it.place() != at.place());
        let instead = if culprit.is_a("list") { "A tuple" } else { "A frozenset or a tuple" };
        return found!(
            Sure,
            fix = origin,
            "A dict's keys, a set's members and a cache's arguments are found by their hash. {} \
             is {}, which is mutable and so unhashable, even inside a tuple. {instead} can be \
             hashed.",
            at.show(culprit),
            a(culprit.type_name())
        );
    }
    let written = owner.method("__eq__").and_then(|it| at.run.show.definition(it));
    let (fix, reason) = match written {
        Some(place) => (
            Some(place.clone()),
            format!(
                "`{}` defines `__eq__` ({}) without `__hash__`",
                owner.name,
                at.run.line_of(&place)
            ),
        ),
        None => (
            at.run.definition_of(owner).map(At::place),
            format!(
                "`{}` is a dataclass that is not frozen, and so has a generated `__eq__`",
                owner.name
            ),
        ),
    };
    require(!owner.fields.is_empty() || owner.members.contains_key("__eq__"))?;
    found!(
        Sure,
        fix = fix,
        "{reason}. Python then sets its `__hash__` to None, even if a parent has one, so its \
         instances are unhashable."
    )
}

fn unhashable_part(value: &Value) -> Option<&Value> {
    match value.class()?.lookup("__hash__")? {
        (_, Member::None) => Some(value),
        (owner, _) if owner.is_builtin || !owner.fields.is_empty() => {
            value.parts().filter(|_| owner.name != "object").find_map(unhashable_part)
        }
        _ => None,
    }
}
