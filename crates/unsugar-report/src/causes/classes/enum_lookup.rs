//! Calling an Enum finds a member by its value. Square brackets find one by its name.
//!
//! ```python
//! from enum import Enum
//! class Colour(Enum):
//!     RED = 1
//! Colour("RED")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("ValueError") || at.raised("KeyError"))?;
    let (class, key) = at.pair().filter(|it| it.0.is_class())?;
    let members = super::enum_alias::members(at, class.class()?)?;
    let is_name = members.iter().any(|it| it.name() == key.value().as_text());
    let is_value = members.iter().any(|it| it.value().is_same(key.value()));
    let named =
        |it: &At| if it.value().type_name() == "auto" { it.code() } else { it.with_value() };
    let (by, is_other, rule) = match at.kind() {
        Kind::Call => ("value", is_name, " That is a name, which square brackets take."),
        _ => ("name", is_value, " That is a value, which a call takes."),
    };
    found!(
        if is_other { Sure } else { Background },
        "{at} looks among the Enum's members by {by}, and none has {}.{} They include {}.",
        key.shown(),
        if is_other { rule } else { "" },
        listed(members.iter().take(6).map(named))
    )
}
