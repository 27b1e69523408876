//! What is compared at an event, and where two values first differ.

use crate::causes::prelude::*;

/// The two values that an event has found unequal: by `==` or `!=`, or in `assertEqual` and its kin.
pub(crate) fn compared<'t>(at: At<'t>) -> Option<(At<'t>, At<'t>)> {
    let is_assertion =
        |name: &str| name.starts_with("assert") && name.contains("qual") && !name.contains("Not");
    match (at.relation(), at.result().and_then(Value::as_bool)) {
        (Some(Relation::Rich(Comparison::Eq)), Some(false))
        | (Some(Relation::Rich(Comparison::Ne)), Some(true)) => at.pair(),
        _ if at.raised("AssertionError") && is_assertion(at.callee()?.name()?) => {
            at.argument(0).zip(at.argument(1))
        }
        _ => None,
    }
}

/// What an event looks for by equality, in what, and whether it was found if that is known.
pub(in crate::causes) fn search(at: At) -> Option<(At, At, Option<bool>)> {
    if let Some(relation @ (Relation::In | Relation::NotIn)) = at.relation() {
        let (item, container) = at.pair()?;
        return Some((
            item,
            container,
            Some(at.result()?.as_bool()? == (relation == Relation::In)),
        ));
    }
    let is_keyed = |it: At| it.value().container() == Some(Container::Dict);
    let (item, container, method) = match at.kind() {
        Kind::Subscript => at.pair().filter(|it| is_keyed(it.0)).map(|it| (it.1, it.0, "[]"))?,
        _ => at.method().and_then(|it| Some((at.argument(0)?, it.0, it.1)))?,
    };
    let has_failed = at.raised("KeyError") || at.raised("ValueError");
    let is_found = match method {
        "[]" | "index" | "remove" => {
            Some(!has_failed).filter(|it| !it || !container.value().has("__missing__"))
        }
        "pop" | "get" if is_keyed(container) => has_failed.then_some(false),
        "count" => at.result()?.truth(),
        _ => return None,
    };
    container.value().container().map(|_| (item, container, is_found))
}

/// The pairs that an event has found unequal: two operands, or what a search sought and each
/// element that it passed. Each comes with the events of its two sides.
pub(in crate::causes) fn searched<'t>(at: At<'t>) -> Vec<(&'t Value, &'t Value, [At<'t>; 2])> {
    if let Some((left, right)) = compared(at) {
        // An `__eq__` of the program's has its own reasons.
        let decides =
            |it: At| it.value().class().and_then(|it| at.run.method(it, "__eq__")).is_some();
        let pair = (left.value(), right.value(), [left, right]);
        return Vec::from_iter((!decides(left) && !decides(right)).then_some(pair));
    }
    let Some((item, container, is_found)) = search(at) else { return Vec::new() };
    let whole = in_full(at, container);
    // Where the result does not tell, the keys do.
    let is_absent =
        || whole.all_items().is_some() && whole.elements().all(|it| !looks_alike(it, item.value()));
    let is_missed = is_found.map_or_else(is_absent, |it| !it);
    whole.elements().filter(|_| is_missed).map(|it| (item.value(), it, [item, container])).collect()
}

/// The same pairs, each narrowed to the parts in which it first differs.
pub(super) fn unequal_parts<'t>(
    at: At<'t>,
) -> impl Iterator<Item = (&'t Value, &'t Value, [At<'t>; 2])> {
    searched(at).into_iter().map(|(a, b, sides)| {
        let (a, b) =
            first_difference(a, b).and_then(|it| it.parts[0].zip(it.parts[1])).unwrap_or((a, b));
        (a, b, sides)
    })
}

/// The container of a subscript. A failure has more of it than its own event.
pub(in crate::causes) fn in_full<'t>(at: At<'t>, container: At<'t>) -> &'t Value {
    at.error().and(at.dispatch()).and_then(|it| it.operands.first()).unwrap_or(container.value())
}

/// What an event has put in order, or their keys: by `<` and its kin, a sort, `min` or `max`.
pub(in crate::causes) fn ordered(at: At<'_>) -> Vec<&Value> {
    let is_order =
        |it| matches!(it, Relation::Rich(it) if !matches!(it, Comparison::Eq | Comparison::Ne));
    let has_own_order =
        ["__lt__", "__le__", "__gt__", "__ge__"].iter().any(|it| at.entered(it).is_some());
    let source = match at.builtin_name() {
        _ if at.result().is_none() || has_own_order => None,
        _ if at.relation().is_some_and(is_order) => return at.operands().map(At::value).collect(),
        Some("sorted" | "min" | "max" | "sort") if let Some(key) = at.keyword("key") => {
            return keys(at, key.origin());
        }
        Some("min" | "max") if at.argument(1).is_some() => {
            return at.arguments().map(At::value).collect();
        }
        Some("min" | "max") => at.argument(0),
        Some("sorted") => Some(at),
        Some("sort") => at.method().map(|it| it.0),
        _ => None,
    };
    let yielded =
        at.callbacks().filter(|it| it.moment() == Moment::Yielded).take(100).map(At::value);
    source.map_or(Vec::new(), |it| it.value().elements().chain(yielded).collect())
}

/// What a `key` gave: a watched function, a getter of `operator`, or a dict's `get`.
pub(in crate::causes) fn keys<'t>(call: At<'t>, key: At<'t>) -> Vec<&'t Value> {
    let source = call.argument(0).or(call.method().map(|it| it.0));
    let items = source.into_iter().flat_map(|it| it.value().elements());
    let under = |table: &'t Value, key: &Value| match *key {
        Value::Int(index) if !table.is_a("dict") => table.items().get(usize::try_from(index).ok()?),
        _ => table.entries().find(|it| are_equal(it.0, key)).map(|it| it.1),
    };
    match (key.library("operator").zip(key.pair()), key.attribute()) {
        (Some(("itemgetter", (_, part))), _) => {
            items.filter_map(|it| under(it, part.value())).collect()
        }
        (Some(("attrgetter", (_, part))), _) => {
            items.filter_map(|it| it.field(part.value().as_text()?)).collect()
        }
        (_, Some((table, "get"))) => items.filter_map(|it| under(table.value(), it)).collect(),
        _ => {
            let results = call.callbacks().take(200).filter(|it| it.moment() != Moment::Yielded);
            results.map(At::value).filter(|it| it.is_known()).collect()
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

/// One step of the way, its key, and what each side has there.
type Place<'t> = (String, Option<Value>, [Option<&'t Value>; 2]);

/// The innermost place at which two containers or instances of one type surely differ.
pub(crate) fn first_difference<'t>(left: &'t Value, right: &'t Value) -> Option<Difference<'t>> {
    require(left.container() == right.container())?;
    let (step, key, parts) = match left.container() {
        Some(Container::List | Container::Tuple | Container::Deque) => by_index(left, right),
        Some(Container::Dict | Container::Set | Container::FrozenSet) => by_key(left, right),
        Some(_) => None,
        None => by_field(left, right),
    }?;
    let inner = parts[0].zip(parts[1]).and_then(|(a, b)| first_difference(a, b));
    let containers = [Some(left), Some(right)];
    let mut difference = inner.unwrap_or(Difference { path: Vec::new(), key, parts, containers });
    difference.path.insert(0, step);
    Some(difference)
}

fn by_index<'t>(left: &'t Value, right: &'t Value) -> Option<Place<'t>> {
    let [a, b] = [left, right].map(Value::items);
    let end = a.len().min(b.len());
    let is_shorter =
        left.length() != right.length() && left.length().min(right.length()) == Some(end);
    let index = a.iter().zip(b).position(|(a, b)| differ(a, b)).or(is_shorter.then_some(end))?;
    Some((format!("[{index}]"), Some(Value::Int(index as i64)), [a.get(index), b.get(index)]))
}

fn by_key<'t>(left: &'t Value, right: &'t Value) -> Option<Place<'t>> {
    left.all_items().and(right.all_items())?;
    let under = |key: &Value| {
        [left, right].map(|whole| match whole.container() {
            Some(Container::Dict) => {
                whole.entries().find(|it| looks_alike(it.0, key)).map(|it| it.1)
            }
            _ => whole.elements().find(|it| looks_alike(it, key)),
        })
    };
    let is_odd = |key: &&Value| !matches!(under(key), [Some(a), Some(b)] if !differ(a, b));
    let key = left.elements().chain(right.elements()).find(is_odd)?;
    let name = key.as_text().map(crate::show::quoted).or(key.as_number().map(|it| it.to_string()));
    Some((format!("[{}]", name.as_deref().unwrap_or("…")), Some(key.clone()), under(key)))
}

fn by_field<'t>(left: &'t Value, right: &'t Value) -> Option<Place<'t>> {
    let class = left.class().filter(|it| it.name == right.type_name())?;
    let mut pairs =
        class.mro().flat_map(|it| &it.fields).map(|it| (it, [left.field(it), right.field(it)]));
    let (name, parts) =
        pairs.find(|it| matches!(it.1, [Some(a), Some(b)] if !looks_alike(a, b)))?;
    Some((format!(".{name}"), None, parts))
}

fn differ(a: &Value, b: &Value) -> bool {
    !looks_alike(a, b) || a.fields().is_some() && goes_by_identity(a) && !a.is_same(b)
}

pub(in crate::causes) fn goes_by_identity(value: &Value) -> bool {
    value.class().and_then(|it| it.first_of(&["__eq__"])).is_some_and(|it| it.name == "object")
}

/// Whether nothing that was recorded of them differs.
pub(in crate::causes) fn looks_alike(a: &Value, b: &Value) -> bool {
    let number = |it: &Value| it.as_number().or(it.as_bool().map(f64::from));
    let (Value::Object(x), Value::Object(y)) = (a, b) else {
        let is_mixed = a.type_name() != b.type_name();
        return a.is_same(b) || is_mixed && number(a).is_some() && number(a) == number(b);
    };
    match (a.shape(), b.shape(), a.container()) {
        _ if std::sync::Arc::ptr_eq(x, y) => true,
        (Shape::Literal(x), Shape::Literal(y), _) => x == y,
        (Shape::Complex(a, b), Shape::Complex(c, d), _) => (a, b) == (c, d),
        (Shape::Start(x, m), Shape::Start(y, n), _) => m == n && (x.len() != y.len() || x == y),
        (Shape::Start(..), Shape::Literal(_), _) | (Shape::Literal(_), Shape::Start(..), _) => {
            false
        }
        (Shape::Class(_) | Shape::Function(_) | Shape::Module(_), ..) => a.is_same(b),
        _ if a.container() != b.container() || a.length() != b.length() => false,
        (.., Some(Container::Dict | Container::Set | Container::FrozenSet)) => {
            by_key(a, b).is_none()
        }
        (.., None) if a.type_name() != b.type_name() => false,
        _ => a.parts().zip(b.parts()).all(|(a, b)| looks_alike(a, b)),
    }
}

/// Whether `==` would surely be true: they look alike, and the record holds all that it compares.
pub(in crate::causes) fn are_equal(a: &Value, b: &Value) -> bool {
    looks_alike(a, b) && is_plain(a) && is_plain(b)
}

fn is_plain(value: &Value) -> bool {
    match (value, value.shape()) {
        (Value::Text(..), _) => value.as_text().is_some(),
        (_, Shape::Literal(_) | Shape::Complex(..)) => true,
        (Value::Object(object), _) => {
            let is_record =
                object.class.is_dataclass() && value.fields().is_some() && !goes_by_identity(value);
            (is_record || value.all_items().is_some()) && value.parts().all(is_plain)
        }
        _ => value.is_known() && !value.is_nan(),
    }
}
