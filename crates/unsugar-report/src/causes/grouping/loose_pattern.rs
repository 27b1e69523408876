//! A pattern matches more than it spells out: further keys, or a subclass.
//!
//! ```python
//! match {"kind": "click", "double": True}:
//!     case {"kind": "click"}: action = "single"
//!     case {"kind": "click", "double": True}: action = "double"
//! print(action)
//! ```

use crate::causes::prelude::*;
use unsugar_record::outline::Pattern;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Reached && *at.kind() == Kind::Case)?;
    let (pattern, subject) = (at.node().child(Role::Target)?, at.operands().next()?);
    let has_later = at.node().parent()?.children().any(|it| {
        it.id > at.node().id && it.child(Role::Target).is_some_and(|it| it.kind == pattern.kind)
    });
    let (written, value) = (code(pattern.text()), subject.shown());
    match pattern.kind {
        Kind::Pattern(Pattern::Mapping)
            if subject.value().length()? > pattern.text().matches(':').count()
                && !pattern.text().contains("**") =>
        {
            found!(
                if has_later || pattern.text() == "{}" { Likely } else { Possible },
                "{value} matched {written} ({}): a mapping pattern ignores any extra keys, and \
                 the first `case` that matches wins.",
                at.line()
            )
        }
        Kind::Pattern(_)
            if subject.value().as_bool().is_some()
                && (pattern.text().starts_with("int(") || matches!(pattern.text(), "0" | "1")) =>
        {
            found!(
                Likely,
                "{value} matched {written} ({}): `bool` is a subclass of `int`, and True and \
                 False equal 1 and 0. The first `case` that matches wins.",
                at.line()
            )
        }
        Kind::Pattern(Pattern::Class) if has_later => {
            let class = subject.value().class()?;
            let base = class
                .mro()
                .skip(1)
                .find(|it| pattern.text().split('(').next() == Some(&it.name))?;
            found!(
                Likely,
                "{} matched {written} ({}): `{}` is a subclass of `{}`, and the first `case` that \
                 matches wins.",
                subject.with_value(),
                at.line(),
                class.name,
                base.name
            )
        }
        _ => None,
    }
}
