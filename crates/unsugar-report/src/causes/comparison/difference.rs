//! What is compared at an event, and where two values first differ.

use crate::causes::prelude::*;

/// The two values that an event has found unequal: by `==` or `!=`, or in `assertEqual` and its kin.
pub(crate) fn compared<'t>(at: At<'t>) -> Option<(At<'t>, At<'t>)> {
    match at.kind() {
        Kind::Compare(links) if at.result().is_some() => match (&**links, at.value().as_bool()?) {
            ([Relation::Rich(Comparison::Eq)], false)
            | ([Relation::Rich(Comparison::Ne)], true) => at.pair(),
            _ => None,
        },
        Kind::Call
            if at.raised("AssertionError")
                && at.callee()?.name().is_some_and(|it| {
                    it.starts_with("assert") && it.contains("qual") && !it.contains("Not")
                }) =>
        {
            at.argument(0).zip(at.argument(1))
        }
        _ => None,
    }
}

/// The pairs that an event has found unequal: two operands, or what a search sought and each
/// element that it passed. Each comes with the events of its two sides.
pub(in crate::causes) fn searched<'t>(at: At<'t>) -> Vec<(&'t Value, &'t Value, [At<'t>; 2])> {
    if let Some((left, right)) = compared(at) {
        return vec![(left.value(), right.value(), [left, right])];
    }
    let miss = match (at.kind(), at.builtin_method()) {
        (Kind::Compare(links), _)
            if at.value().as_bool() == Some(**links == [Relation::NotIn])
                && matches!(**links, [Relation::In | Relation::NotIn])
                && at.result().is_some() =>
        {
            at.pair()
        }
        (Kind::Subscript, _) if at.raised("KeyError") => {
            at.pair().map(|(container, key)| (key, container))
        }
        (_, Some((container, "index" | "remove" | "pop"))) if at.error().is_some() => {
            at.argument(0).map(|it| (it, container))
        }
        (_, Some((container, "count")))
            if at.result().is_some_and(|it| it.truth() == Some(false)) =>
        {
            at.argument(0).map(|it| (it, container))
        }
        (_, Some((container, "get")))
            if container.value().all_items().is_some() && at.source().is_none() =>
        {
            at.argument(0).map(|it| (it, container))
        }
        _ => None,
    };
    let Some((item, container)) = miss else { return Vec::new() };
    // A failure has its operands in full.
    let whole = at
        .dispatch()
        .filter(|_| at.error().is_some())
        .and_then(|it| it.operands.first())
        .unwrap_or(container.value());
    match whole.elements().any(|it| it.is_same(item.value()) && !it.is_nan() && !is_mutable(it)) {
        true => Vec::new(),
        false => {
            whole.elements().map(|element| (item.value(), element, [item, container])).collect()
        }
    }
}

pub(crate) struct Difference<'t> {
    /// The way to it, as Python would write it.
    pub path: Vec<String>,
    pub key: Option<Value>,
    /// On each side: what is there, if anything, and what that is in.
    pub parts: [Option<&'t Value>; 2],
    pub containers: [Option<&'t Value>; 2],
}

/// The innermost place at which two containers or instances of one type surely differ.
pub(crate) fn first_difference<'t>(left: &'t Value, right: &'t Value) -> Option<Difference<'t>> {
    require(
        left.container() == right.container()
            && (left.container().is_some() || left.type_name() == right.type_name()),
    )?;
    let (step, key, parts) = match (left.container(), left.fields().zip(right.fields())) {
        (Some(Container::List | Container::Tuple | Container::Deque), _) => {
            let [a, b] = [left, right].map(Value::items);
            let is_past_an_end = |index: usize| {
                left.length() != right.length()
                    && [left, right].iter().any(|it| it.length() == Some(index))
            };
            let index = (0..=a.len().min(b.len())).find(|&it| {
                a.get(it)
                    .zip(b.get(it))
                    .map_or(is_past_an_end(it), |(a, b)| !looks_alike(a, b) || is_distinct(a, b))
            })?;
            (format!("[{index}]"), Some(Value::Int(index as i64)), [a.get(index), b.get(index)])
        }
        (Some(Container::Dict | Container::Set | Container::FrozenSet), _) => {
            left.all_items().and(right.all_items())?;
            let at = |whole: &'t Value, key: &Value| match whole.container() {
                Some(Container::Dict) => {
                    whole.entries().find(|it| looks_alike(it.0, key)).map(|it| it.1)
                }
                _ => whole.elements().find(|it| looks_alike(it, key)),
            };
            let key = left.elements().chain(right.elements()).find(|key| {
                at(left, key)
                    .zip(at(right, key))
                    .is_none_or(|(a, b)| !looks_alike(a, b) || is_distinct(a, b))
            })?;
            let name = key
                .as_text()
                .map(crate::show::quoted)
                .or(key.as_number().map(|it| it.to_string()))
                .unwrap_or("…".to_owned());
            (format!("[{name}]"), Some(key.clone()), [at(left, key), at(right, key)])
        }
        (None, Some((a, _))) if left.class()?.mro().any(|it| !it.fields.is_empty()) => {
            let (name, part) = a.iter().find(|(name, part)| {
                left.class().is_some_and(|it| it.mro().any(|it| it.fields.contains(name)))
                    && right.field(name).is_some_and(|it| !looks_alike(part, it))
            })?;
            (format!(".{name}"), None, [Some(part), right.field(name)])
        }
        _ => return None,
    };
    let inner = parts[0].zip(parts[1]).and_then(|(a, b)| first_difference(a, b));
    let mut difference = inner.unwrap_or(Difference {
        path: Vec::new(),
        key,
        parts,
        containers: [Some(left), Some(right)],
    });
    difference.path.insert(0, step);
    Some(difference)
}

/// Two instances that only their identity tells apart, and whose class goes by that.
fn is_distinct(a: &Value, b: &Value) -> bool {
    !a.is_same(b)
        && a.class().and_then(|it| it.lookup("__eq__")).is_some_and(|it| it.0.name == "object")
        && a.fields().is_some()
}

/// Whether nothing that was recorded of them differs.
pub(in crate::causes) fn looks_alike(a: &Value, b: &Value) -> bool {
    let number = |it: &Value| it.as_number().or(it.as_bool().map(f64::from));
    match (a.shape(), b.shape()) {
        _ if a.is_same(b) && a.object().is_none()
            || matches!((a, b), (Value::Object(x), Value::Object(y)) if std::sync::Arc::ptr_eq(x, y)) =>
        {
            true
        }
        _ if a.object().is_none() || b.object().is_none() => {
            !matches!((a, b), (Value::Int(_), Value::Int(_)))
                && number(a).is_some()
                && number(a) == number(b)
        }
        (Shape::Literal(x), Shape::Literal(y)) => x == y,
        (
            Shape::Items {
                container: Container::Dict | Container::Set | Container::FrozenSet, ..
            },
            _,
        ) => a.container() == b.container() && first_difference(a, b).is_none(),
        (Shape::Class(_) | Shape::Function(_) | Shape::Module(_), _) => a.is_same(b),
        _ => {
            let is_like = if a.container().is_some() {
                a.container() == b.container()
            } else {
                a.type_name() == b.type_name()
            };
            is_like
                && a.length() == b.length()
                && a.parts().zip(b.parts()).all(|(a, b)| looks_alike(a, b))
        }
    }
}
