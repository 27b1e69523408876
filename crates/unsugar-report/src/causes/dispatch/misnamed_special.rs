//! A special method is found only under its exact name.
//!
//! ```python
//! class Point:
//!     def __int__(self, x): self.x = x
//! Point(3)
//! ```

use super::protocol;
use crate::causes::prelude::*;

/// What Python 2 or another language calls them.
const OLD_NAMES: [(&str, &str); 9] = [
    ("__bool__", "__nonzero__"),
    ("__truediv__", "__div__"),
    ("__next__", "next"),
    ("__lt__", "__cmp__"),
    ("__eq__", "__cmp__"),
    ("__eq__", "equals"),
    ("__str__", "__unicode__"),
    ("__str__", "toString"),
    ("__init__", "__int__"),
];

pub(super) fn at_event(at: At) -> Option<Finding> {
    let instances = protocol::asked(at)
        .into_iter()
        .filter_map(|(it, methods)| Some((it.value().class()?, methods)));
    let made = at
        .callee()
        .and_then(|it| it.value().as_class())
        .or(at.object().filter(|_| at.raised("AttributeError")).and_then(|it| it.value().class()));
    instances.chain(made.map(|class| (class, vec!["__init__", "__post_init__"]))).find_map(
        |(class, mut methods)| {
            methods.extend(
                methods
                    .contains(&"__iter__")
                    .then_some("__next__")
                    .filter(|_| at.error().is_some()),
            );
            let own =
                class.members.iter().filter(|it| it.1.definition().is_some()).map(|it| &**it.0);
            methods.into_iter().filter(|it| class.method(it).is_none()).find_map(|wanted| {
                let is_slip = |name: &&str| {
                    let unmangled = name.strip_prefix(&format!("_{}", class.name)).unwrap_or(name);
                    let is_near = unmangled.starts_with('_')
                        && (unmangled.trim_matches('_') == wanted.trim_matches('_')
                            || wanted.len() > 7
                                && !matches!(unmangled, "__init__" | "__int__")
                                && nearest(wanted, [unmangled]).is_some()
                                && !unmangled.contains("et"));
                    OLD_NAMES.contains(&(wanted, name))
                        && (*name != "__int__"
                            || class
                                .method(name)
                                .is_some_and(|it| it.positional.len() > 1 || at.error().is_some()))
                        || is_near
                            && !["__r", "__i"].iter().any(|it| {
                                unmangled == wanted.replacen("__", it, 1)
                                    || wanted == unmangled.replacen("__", it, 1)
                            })
                };
                let slip = own.clone().find(is_slip)?;
                let place = at.run.show.definition(class.method(slip)?)?;
                let line = at.run.line_of(&place);
                found!(
                    Sure,
                    fix = place,
                    "`{}` defines `{}` ({line}), but the special method that Python 3 calls is \
                     `{wanted}`. Under a misspelt or older name it is an ordinary method, which \
                     is never called for this.",
                    class.name,
                    class.method(slip)?.name
                )
            })
        },
    )
}
