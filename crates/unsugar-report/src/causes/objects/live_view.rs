//! A dict's `keys()`, `values()` and `items()` are views, not copies. So is a slice of a NumPy array.
//!
//! ```python
//! stock = {"tea": 1}
//! before = stock.keys()
//! stock["jam"] = 2
//! print(list(before))
//! ```

use super::sharing::{derived, keeps_keys};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.binding()?;
    match at.result()?.class()? {
        class if class.extends_from("numpy", "ndarray") => of_array(at),
        _ => of_dict(at),
    }
}

fn of_dict(at: At) -> Option<Finding> {
    require(at.value().container() == Some(Container::View))?;
    let made = at.origin();
    let (dict, method) = made.builtin_method()?;
    let mut later = dict.life()?.changes_before(at).take(200).take_while(|it| it.id > made.id);
    let change = later.find(|it| method != "keys" || !keeps_keys(*it))?;
    require(method != "keys" || made.value().length() != at.value().length())?;
    found!(
        Sure,
        fix = made,
        "{} is a live view of the dict, not a copy, so it shows the later change by {}. `list(…)` \
         would take a snapshot.",
        made.cited(),
        change.cited()
    )
}

fn of_array(at: At) -> Option<Finding> {
    let own = at.life()?;
    let views = derived(own, at).filter(|it| viewed(*it) == Some(own)).map(|it| (it, it));
    let mut pairs = views.chain(viewed(own).map(|base| (own, base)));
    let (made, change) = pairs.find_map(|(view, other)| {
        Some((view.born(), other.changes_before(at).next().filter(|it| it.id > view.born().id)?))
    })?;
    found!(
        Sure,
        fix = made,
        "{} is a view, not a copy: it shares its data with the array. So {} wrote to the data that \
         both have. `.copy()` makes a separate array.",
        made.cited(),
        change.cited()
    )
}

/// The array that a slice was taken of.
fn viewed(view: Life) -> Option<Life> {
    let made = view.born();
    let key = made.operand(Role::Key)?.value();
    let is_basic = |it: &Value| it.container() == Some(Container::Slice) || it.is_a("int");
    require(is_basic(key) || key.is_a("tuple") && key.all_items()?.iter().all(is_basic))?;
    made.object().filter(|_| matches!(made.value().shape(), Shape::Array(_)))?.life()
}
