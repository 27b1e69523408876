//! Without parentheses, the name of a class is the class itself. No instance is made.
//!
//! ```python
//! class Outbox:
//!     def send(self, message): return message
//! outbox = Outbox
//! outbox.send("hello")
//! ```

use super::mismatch::Mismatch;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (class, effect) = method_called(at).or_else(|| tested(at)).or_else(|| used(at))?;
    let is_written =
        |it: &At| it.is_read() && it.value().as_class().map(|it| &*it.name) == it.name();
    let written = class.trail().find(is_written).filter(|it| *it != class);
    found!(
        Sure,
        fix = written,
        "{class} is the class itself, not an instance: no parentheses made one{}. {effect}.",
        optional(written, |it| format!(" of {}", it.cited()))
    )
}

fn method_called(at: At) -> Option<(At, String)> {
    let (class, name) = at.method().filter(|it| it.0.is_class() && at.raised("TypeError"))?;
    let title = match (class.class()?.lookup(name)?.1, Mismatch::of(at)) {
        (Member::Function(function), _) if function.positional.first()? == "cls" => return None,
        (Member::Function(_), Some(it)) if it.has_self() && it.missing().len() == 1 => {
            format!("{} is a plain function with", it.title())
        }
        (Member::Native, _)
            if ["descriptor", "unbound"].iter().any(|it| at.message().starts_with(it)) =>
        {
            format!("`{name}` is a built-in method with")
        }
        _ => return None,
    };
    // `Base.method(self)` passes one, and lacks something else.
    let first = at.argument(0);
    require(
        first
            .and_then(|it| it.value().class())
            .is_none_or(|it| class.class().is_none_or(|own| !it.extends(own))),
    )?;
    let taken =
        first.map_or("nothing fills".to_owned(), |it| format!("{} was taken as", it.with_value()));
    Some((class, format!("On the class, {title} no instance bound to it, so {taken} `self`")))
}

fn tested(at: At) -> Option<(At, String)> {
    require(at.builtin() == Some("isinstance") && !at.result()?.as_bool()?)?;
    let (class, wanted) = (at.argument(0)?, at.argument(1)?.value().as_class()?);
    require(class.value().as_class()?.extends(wanted))?;
    Some((class, "`issubclass` is the test for a class".to_owned()))
}

fn used(at: At) -> Option<(At, String)> {
    require(at.raised("TypeError") && at.message().contains("'type'"))?;
    let class = at.operands().find(|it| it.is_class() && *it.role() != Role::Callee)?;
    require(class.origin().builtin() != Some("type"))?;
    Some((class, "A class does not support this, even where its instances do".to_owned()))
}
