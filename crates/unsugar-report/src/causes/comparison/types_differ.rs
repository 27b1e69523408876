//! Values of different types can print alike and still not be equal.
//!
//! ```python
//! stock = {1: "tea"}
//! print("1" in stock)
//! ```

use super::difference::{first_difference, looks_alike, searched};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    searched(at).into_iter().find_map(|(left, right, [sought, other])| {
        let (left, right) = first_difference(left, right)
            .and_then(|it| it.parts[0].zip(it.parts[1]))
            .unwrap_or((left, right));
        require(left.type_name() != right.type_name() && !left.is_none() && !right.is_none())?;
        let text = |it: &Value| {
            at.run.show.value(it).trim_start_matches('b').trim_matches('\'').trim().to_owned()
        };
        let is_enum = |it: &Value| {
            it.class().is_some_and(|it| {
                it.extends_from("enum", "Enum")
                    && !it.extends_builtin("int")
                    && !it.extends_builtin("str")
            })
        };
        let has_same_items = left.length() == right.length()
            && left.container().is_some()
            && right.container().is_some()
            && left.elements().zip(right.elements()).all(|(a, b)| looks_alike(a, b));
        let has = |name: &str| [left, right].iter().any(|it| it.type_name() == name);
        let rule = match () {
            () if is_enum(left) != is_enum(right)
                && (left.object().is_none() || right.object().is_none()) =>
            {
                "A member of an Enum does not equal its value or its name: compare its `.value`"
            }
            () if has("str") && has("bytes") && text(left) == text(right) => {
                "Bytes never equal a string: decode them first"
            }
            () if has("str")
                && (text(left) == text(right)
                    || left.as_number().or(right.as_number()).is_some_and(|number| {
                        [left, right].iter().any(|it| {
                            it.as_text().and_then(|it| it.trim().parse().ok()) == Some(number)
                        })
                    })) =>
            {
                "A string never equals a value of another type, as `==` converts nothing"
            }
            () if has_same_items => {
                "Containers of different types are never equal, even with the same items"
            }
            () if has("date") && has("datetime") => {
                "A date never equals a datetime, even at midnight"
            }
            () if has("float") && (has("Decimal") || has("Fraction")) => {
                "They are compared exactly, and a float is only the nearest binary fraction"
            }
            () if [left, right].iter().any(|it| {
                it.class().is_some_and(|it| it.has("__next__"))
                    || it.container() == Some(Container::View)
                    || it.is_a("range")
            }) && (has("list") || has("tuple")) =>
            {
                "An iterator, a view or a range never equals a list: make a list of it first"
            }
            () if left.fields().is_some()
                && left.fields().map(<[_]>::len) == right.fields().map(<[_]>::len)
                && left.parts().zip(right.parts()).all(|(a, b)| looks_alike(a, b))
                && left.class()?.mro().any(|it| !it.fields.is_empty()) =>
            {
                "A dataclass equals only instances of exactly the same class"
            }
            () => return None,
        };
        let from = [sought, other].into_iter().map(|it| {
            if it.value().is_same(right) || it == sought {
                it.origin()
            } else {
                it.element(right, None, at, 4).map_or(it.origin(), At::origin)
            }
        });
        let origin = from
            .filter(|it| it.place() != at.place())
            .min_by_key(|it| (*it.kind() == Kind::Literal, !it.value().is_a("str")));
        let source = origin
            .map(|it| format!(" {} came from {} ({}).", it.shown(), it.code(), it.line()))
            .unwrap_or_default();
        found!(
            Sure,
            fix = origin,
            "{} is {} and {} is {}, so their types differ. {rule}.{source}",
            at.show(left),
            a(left.type_name()),
            at.show(right),
            a(right.type_name())
        )
    })
}
