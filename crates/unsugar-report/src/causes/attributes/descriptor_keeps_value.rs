//! A descriptor is one object on the class, so what it stores on itself is shared by all instances.
//!
//! ```python
//! class Positive:
//!     def __get__(self, instance, owner): return self.value
//!     def __set__(self, instance, value): self.value = max(0, value)
//! class Product:
//!     stock = Positive()
//! bolts, nuts = Product(), Product()
//! bolts.stock, nuts.stock = 400, 7
//! print(bolts.stock)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (getter, (descriptor, _)) = (at.frame(), at.attribute()?);
    require(getter.name() == "__get__" && getter.is_method_of(descriptor))?;
    let store = at.binding().filter(|it| matches!(it.frame().name(), "__set__" | "__get__"))?;
    let [writer, reader] = [store.frame(), getter].map(|it| it.parameters().nth(1)?.life());
    require(writer? != reader?)?;
    found!(
        Sure,
        fix = store,
        "{} stores the value on the descriptor, not on the instance. That one `{}` object belongs \
         to the class and is shared by all instances, so this one reads the {} that was set for \
         another.",
        store.cited(),
        descriptor.value().type_name(),
        at.shown()
    )
}
