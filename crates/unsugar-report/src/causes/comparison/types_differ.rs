//! Values of different types can print alike and still not be equal.
//!
//! ```python
//! stock = {1: "tea"}
//! print("1" in stock)
//! ```

use super::difference::{are_equal, looks_alike, unequal_parts};
use super::floats_nearly_equal::are_near;
use super::rounds::in_any_round;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, in_round)
}

fn in_round(at: At) -> Option<Finding> {
    unequal_parts(at).find_map(|(left, right, [sought, other])| {
        require(left.type_name() != right.type_name() && !left.is_none() && !right.is_none())?;
        let rule = rule(left, right).or_else(|| rule(right, left))?;
        let element = other.element(right, None, at, 4).filter(|_| !other.value().is_same(right));
        let origins = [sought, element.unwrap_or(other)].map(At::origin).into_iter();
        let origin = origins
            .filter(|it| it.place() != at.place())
            .min_by_key(|it| (*it.kind() == Kind::Literal, !it.value().is_a("str")));
        found!(
            Sure,
            fix = origin,
            "{} is {} and {} is {}, so their types differ. {rule}.{}",
            at.show(left),
            a(left.type_name()),
            at.show(right),
            a(right.type_name()),
            optional(origin.filter(|it| !it.node().is_constant), |it| format!(
                " {} came from {}.",
                it.shown(),
                at.run.cited(it.node())
            ))
        )
    })
}

/// Why one might have taken them for equal.
fn rule(one: &Value, other: &Value) -> Option<&'static str> {
    let is_plain_enum = one.class().is_some_and(|it| it.extends_from("enum", "Enum"))
        && !one.is_a("int")
        && !one.is_a("str");
    let is_lazy =
        one.has("__next__") || one.container() == Some(Container::View) || one.is_a("range");
    Some(match (one.type_name(), other.type_name()) {
        _ if is_plain_enum && other.object().is_none() => {
            "A member of an Enum equals no plain value, not even its own value or name: compare \
             its `.value`"
        }
        ("bytes", "str") if reads_as(one, other) => "Bytes never equal a string: decode them first",
        ("bytes", "int") => "An item of bytes is an int, which never equals bytes",
        (_, "str") if reads_as(one, other) => {
            "A string never equals a value of another type, as `==` converts nothing"
        }
        ("date", "datetime") => "A date never equals a datetime, even at midnight",
        ("float", "Decimal" | "Fraction")
            if nearest_float(other)
                .zip(one.as_number())
                .is_some_and(|(x, y)| x == y || are_near(x, y)) =>
        {
            "They are compared exactly, and a float is only the nearest binary fraction"
        }
        (_, "list" | "tuple") if is_lazy => {
            "An iterator, a view or a range never equals a list: make a list of it first"
        }
        (_, "str") if one.is_iterator() => {
            "An iterator never equals a string: `join` its items first"
        }
        _ if have_same_items(one, other) => {
            "Containers of these two types are never equal, even with the same items"
        }
        _ if matches!(one.all_items(), Some([only]) if are_equal(only, other)) => {
            "A container of one item does not equal that item"
        }
        _ if have_same_fields(one, other) => {
            "A dataclass equals only instances of exactly the same class"
        }
        _ => return None,
    })
}

/// For a `Decimal` or a `Fraction`.
fn nearest_float(value: &Value) -> Option<f64> {
    let Shape::Literal(written) = value.shape() else { return None };
    let mut numbers = written.split(['(', ')', ',', ' ', '\'']).filter_map(|it| it.parse().ok());
    numbers.next().map(|it: f64| it / numbers.next().unwrap_or(1.0))
}

/// Whether the string spells the value.
fn reads_as(value: &Value, text: &Value) -> bool {
    let Some(text) = text.as_text().map(str::trim) else { return false };
    match (value, value.shape()) {
        (_, Shape::Literal(_)) if value.type_name().starts_with("date") => {
            text.contains(|it: char| it.is_ascii_digit())
        }
        (_, Shape::Literal(written)) => written.contains(&format!("'{text}'")),
        (Value::Bool(truth), _) => text.eq_ignore_ascii_case(&truth.to_string()),
        (_, Shape::Items { items, .. }) => items
            .iter()
            .map(Value::as_text)
            .collect::<Option<String>>()
            .is_some_and(|it| it == text && !it.is_empty()),
        _ => value.as_number().is_some() && text.parse().ok() == value.as_number(),
    }
}

fn have_same_items(a: &Value, b: &Value) -> bool {
    let is_sequence = |it: &Value| it.is_a("list") || it.is_a("tuple");
    let has = |whole: &Value, item| whole.elements().any(|it| looks_alike(it, item));
    a.all_items().and(b.all_items()).is_some()
        && a.container() != b.container()
        && a.length() == b.length()
        && a.elements().all(|it| has(b, it))
        && (!is_sequence(a)
            || !is_sequence(b)
            || a.parts().zip(b.parts()).all(|(a, b)| looks_alike(a, b)))
}

fn have_same_fields(a: &Value, b: &Value) -> bool {
    a.class().is_some_and(Class::is_dataclass)
        && a.fields()
            .zip(b.fields())
            .is_some_and(|(a, b)| a.iter().map(|it| &it.0).eq(b.iter().map(|it| &it.0)))
        && a.parts().zip(b.parts()).all(|(a, b)| looks_alike(a, b))
}
