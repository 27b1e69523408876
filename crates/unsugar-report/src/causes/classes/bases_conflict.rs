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
    let bases: Vec<_> = at
        .arguments()
        .filter_map(|it| Some((it.value().as_class()?, it.value().class()?)))
        .collect();
    if let Some(base) = at
        .arguments()
        .find(|it| it.value().as_module().is_some() || it.value().definition().is_some())
    {
        return found!(
            Sure,
            fix = base.binding(),
            "The base {} is {}, not a class.",
            base.with_value(),
            base.a_type()
        );
    }
    let mut pairs = bases
        .iter()
        .enumerate()
        .flat_map(|(index, later)| bases[..index].iter().map(move |earlier| (earlier, later)));
    pairs.find_map(|((first, first_meta), (second, second_meta))| match () {
        () if second.extends(first) => found!(
            Sure,
            "`{}` is listed before `{}`, which is its subclass. In the MRO a subclass must come \
             before its base class, and the bases must keep their order, so no order fits. Swap \
             them.",
            first.name,
            second.name
        ),
        () if !first_meta.extends(second_meta) && !second_meta.extends(first_meta) => found!(
            Sure,
            "The bases have different metaclasses: that of `{}` is `{}`, and that of `{}` is \
             `{}`. A class has one metaclass, which must be a subclass of both.",
            first.name,
            first_meta.name,
            second.name,
            second_meta.name
        ),
        () => {
            let position =
                |class: &Class, base: &Class| class.mro().position(|it| it.number == base.number);
            let (a, b) =
                first.mro().flat_map(|a| first.mro().map(move |b| (a, b))).find(|(a, b)| {
                    position(first, a) < position(first, b)
                        && position(second, b).is_some()
                        && position(second, a) > position(second, b)
                })?;
            found!(
                Sure,
                "`{}` has `{}` before `{}` in its MRO, and `{}` has them in the opposite order, \
                 so no order of the bases fits both.",
                first.name,
                a.name,
                b.name,
                second.name
            )
        }
    })
}
