//! A loop meets the same few objects again and again, and can share their descriptions.

use std::sync::Arc;

use unsugar_cpython::Shared;
use unsugar_record::{Object, Shape, Value};

const PLACES: usize = 251;

/// By the address of what they describe.
static LATEST: Shared<[Option<Arc<Object>>; PLACES]> = Shared::new([const { None }; PLACES]);

/// An earlier description that says the same, or else this one. For those without items or fields.
#[inline]
pub fn shared(address: usize, fresh: Object) -> Arc<Object> {
    LATEST.with(|latest| match &mut latest[address % PLACES] {
        Some(known) if says_the_same(known, &fresh) => known.clone(),
        place => place.insert(Arc::new(fresh)).clone(),
    })
}

fn says_the_same(a: &Object, b: &Object) -> bool {
    let is_one = |a: &Value, b: &Value| match (a, b) {
        (Value::Object(a), Value::Object(b)) => Arc::ptr_eq(a, b),
        _ => a.is_none() && b.is_none(),
    };
    (a.identity, a.is_alone) == (b.identity, b.is_alone)
        && Arc::ptr_eq(&a.class, &b.class)
        && match (&a.shape, &b.shape) {
            (Shape::Opaque, Shape::Opaque) => true,
            (Shape::Literal(a), Shape::Literal(b)) => a == b,
            (Shape::Start(a, m), Shape::Start(b, n)) => (a, m) == (b, n),
            (Shape::Items { length: m, .. }, Shape::Items { length: n, .. }) => m == n,
            (Shape::Function(f), Shape::Function(g)) => Arc::ptr_eq(f, g),
            (Shape::Class(a), Shape::Class(b)) => Arc::ptr_eq(a, b),
            (Shape::Method(f, a), Shape::Method(g, b)) => Arc::ptr_eq(f, g) && is_one(a, b),
            (Shape::Builtin(f, a), Shape::Builtin(g, b)) => f == g && is_one(a, b),
            _ => false,
        }
}
