//! Where to start, when two values that should be equal are not: at the parts that differ.

use crate::causes::{compared, first_difference};
use crate::run::At;

const MOST_COPIES: usize = 6;

/// One side of a comparison, and the event that gave it the part in which it first differs.
pub(super) struct Differing<'t> {
    pub whole: At<'t>,
    pub part: At<'t>,
    /// False where a part is missing or extra, which the other parts may have shifted.
    pub is_all_that_matters: bool,
}

pub(super) fn differing<'t>(event: At<'t>) -> Vec<Differing<'t>> {
    let Some((left, right)) = compared(event) else { return Vec::new() };
    let Some(difference) = first_difference(left.value(), right.value()) else { return Vec::new() };
    let [a, b] = difference.containers.map(|it| it?.length());
    let of_side = |whole: At<'t>, side: usize| {
        let (container, wanted) = (difference.containers[side]?, difference.parts[side]?);
        let life = if difference.path.len() == 1 { whole.life() } else { whole.life_of(container) };
        let part = life?.element(wanted, difference.key.as_ref(), event, MOST_COPIES)?;
        Some(Differing { whole, part, is_all_that_matters: a == b })
    };
    of_side(left, 0).into_iter().chain(of_side(right, 1)).collect()
}
