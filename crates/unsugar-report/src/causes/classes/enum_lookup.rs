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
    require(class.class()?.extends_from("enum", "Enum"))?;
    let (by, other) = match at.kind() {
        Kind::Call => ("value, not by its name", "Square brackets go by name"),
        _ => ("name, not by its value", "A call goes by value"),
    };
    found!(
        Likely,
        "{at} looks for a member of the Enum by its {by}, and none has {}. {other}.",
        key.shown()
    )
}
