//! A class must come before its own bases in the MRO, and its bases must agree on a metaclass.
//!
//! ```python
//! class Vehicle: pass
//! class Electric(Vehicle): pass
//! class Taxi(Vehicle, Electric): pass
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("TypeError") && matches!(at.kind(), Kind::Class(_)))?;
    let is_no_class =
        |it: &At| it.value().as_module().is_some() || it.value().definition().is_some();
    if let Some(base) = at.arguments().find(is_no_class) {
        let (what, kind) = (base.with_value(), base.a_type());
        return found!(Sure, fix = base.binding(), "The base {what} is {kind}, not a class.");
    }
    let bases: Vec<_> = at.arguments().collect();
    let (first, second) = find_pair(&bases, |a, b| conflict(a, b).is_some())?;
    conflict(first, second)
}

fn conflict(earlier: At, later: At) -> Option<Finding> {
    let (first, second) = earlier.value().as_class().zip(later.value().as_class())?;
    if second.extends(first) && first.number != second.number {
        return found!(
            Sure,
            "{earlier} is listed before {later}, which is its subclass. In the MRO a subclass \
             must come before its base class, and the bases must keep their order, so no order \
             fits. Swap them."
        );
    }
    let (one, other) = earlier.value().class().zip(later.value().class())?;
    if !one.extends(other) && !other.extends(one) {
        return found!(
            Sure,
            "The bases have different metaclasses: that of {earlier} is `{}`, and that of {later} \
             is `{}`. A class has one metaclass, which must be a subclass of both.",
            one.name,
            other.name
        );
    }
    let position = |base: &Class| second.mro().position(|it| it.number == base.number);
    let shared: Vec<_> = first.mro().filter(|it| second.extends(it)).collect();
    let (a, b) = find_pair(&shared, |a, b| position(a) > position(b))?;
    found!(
        Sure,
        "{earlier} has `{}` before `{}` in its MRO, and {later} has them in the opposite order, \
         so no order of the bases fits both.",
        a.name,
        b.name
    )
}
