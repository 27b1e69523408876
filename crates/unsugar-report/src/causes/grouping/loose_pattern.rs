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
    let (text, value) = (pattern.text(), subject.value());
    let has_rival = at
        .node()
        .following()
        .filter_map(|it| it.child(Role::Target))
        .any(|it| it.kind == pattern.kind);
    let reason = match pattern.kind {
        Kind::Pattern(Pattern::Mapping) => {
            require(
                (has_rival || text == "{}")
                    && value.length()? > text.matches(':').count()
                    && !text.contains("**"),
            )?;
            "a mapping pattern ignores any extra keys".to_owned()
        }
        _ if value.as_bool().is_some()
            && (text.starts_with("int(") || matches!(text, "0" | "1")) =>
        {
            "`bool` is a subclass of `int`, and True and False equal 1 and 0".to_owned()
        }
        Kind::Pattern(Pattern::Class) if has_rival => {
            let (class, named) = (value.class()?, text.split('(').next()?);
            let base = class.mro().skip(1).find(|it| it.name == named)?;
            format!("`{}` is a subclass of `{}`", class.name, base.name)
        }
        _ => return None,
    };
    found!(
        Likely,
        "{} matched {}: {reason}. The first `case` that matches wins.",
        subject.with_value(),
        at.run.cited(pattern)
    )
}
