//! Where to start, when two values that should be equal are not: at the parts that differ.

use crate::causes::{compared, first_difference};
use crate::run::At;

/// The events that gave each side the part in which it first differs from the other.
pub(super) fn differing_parts<'t>(event: At<'t>) -> Vec<At<'t>> {
    let Some((left, right)) = compared(event) else { return Vec::new() };
    let Some(difference) = first_difference(left.value(), right.value()) else { return Vec::new() };
    let part = |whole: At<'t>, side: usize| {
        let (container, wanted) = (difference.containers[side]?, difference.parts[side]?);
        let life = if difference.path.len() == 1 { whole.life() } else { whole.life_of(container) };
        life?.element(wanted, difference.key.as_ref(), event, 6)
    };
    part(left, 0).into_iter().chain(part(right, 1)).collect()
}
