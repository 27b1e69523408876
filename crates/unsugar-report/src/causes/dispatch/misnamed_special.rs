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
const OLD_NAMES: [(&str, &str); 8] = [
    ("__bool__", "__nonzero__"),
    ("__truediv__", "__div__"),
    ("__next__", "next"),
    ("__lt__", "__cmp__"),
    ("__eq__", "__cmp__"),
    ("__eq__", "equals"),
    ("__str__", "__unicode__"),
    ("__str__", "toString"),
];

pub(super) fn at_event(at: At) -> Option<Finding> {
    let asked = protocol::asked(at)
        .into_iter()
        .filter_map(|(it, methods)| Some((it.value().class()?, methods)));
    let unset =
        at.object().filter(|_| at.raised("AttributeError")).and_then(|it| it.value().class());
    let made = at.callee().and_then(|it| it.value().as_class()).or(unset);
    let mut classes = asked.chain(made.map(|class| (class, vec!["__init__", "__post_init__"])));
    classes.find_map(|(class, methods)| {
        let next = (at.error().is_some() && methods.contains(&"__iter__")).then_some("__next__");
        let mut missing = methods.into_iter().chain(next).filter(|it| {
            !class.is_builtin && !class.members.contains_key(*it) && class.method(it).is_none()
        });
        missing.find_map(|wanted| slip_for(at, class, wanted))
    })
}

fn slip_for(at: At, class: &Class, wanted: &str) -> Option<Finding> {
    let own = class.members.values().filter_map(Member::definition);
    let mut own = own.filter(|it| at.run.show.is_recorded(&it.location.file));
    // A real `__int__` returns a number.
    let returns = |it| {
        at.run.written(it).is_some_and(|it| it.descendants().any(|it| it.kind == Kind::Return))
    };
    let slip = own.find(|it| match &*it.name {
        "__int__" => {
            wanted == "__init__"
                && (it.positional.len() > 1 || at.error().is_some() && !returns(it))
        }
        name => OLD_NAMES.contains(&(wanted, name)) || is_misspelling(name, wanted),
    })?;
    let place = at.run.show.definition(slip)?;
    let line = at.run.line_of(&place);
    found!(
        Sure,
        fix = place,
        "`{}` defines `{}` ({line}), but the special method that Python 3 calls is `{wanted}`. \
         Under a misspelt or older name it is an ordinary method, which is never called for this.",
        class.name,
        slip.name
    )
}

fn is_misspelling(name: &str, wanted: &str) -> bool {
    let [stem, right] = [name, wanted].map(|it| it.trim_matches('_'));
    let looks_special = name.starts_with("__") || name.starts_with('_') && name.ends_with('_');
    // `__setitem__` is no slip for `__getitem__`, nor `__aiter__` for `__iter__`.
    let is_relative =
        stem != right && (stem.get(1..) == right.get(1..) || stem.get(1..) == Some(right));
    let is_operator = Arithmetic::ALL.iter().any(|it| it.methods().contains(&name));
    looks_special && !is_relative && !is_operator && nearest(wanted, [name]).is_some()
}
