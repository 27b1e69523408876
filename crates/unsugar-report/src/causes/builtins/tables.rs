//! The steps by which a pandas frame came to be.

use crate::causes::prelude::*;
use std::collections::VecDeque;
use unsugar_record::{Array, SmolStr};

pub(super) const MOST_STEPS: usize = 400;

pub(super) fn array(at: At<'_>) -> Option<&Array> {
    if let Shape::Array(array) = at.value().shape() { Some(array) } else { None }
}

pub(super) fn columns_of(table: At<'_>) -> &[SmolStr] {
    array(table).map_or(&[], |it| &it.columns)
}

pub(super) fn has(table: At, name: &str) -> bool {
    columns_of(table).iter().any(|it| it == name)
}

pub(super) fn is_pandas(at: At) -> bool {
    at.value().class().is_some_and(|it| it.package() == "pandas")
}

/// The frames, series and groups that a step works on.
pub(super) fn inputs(step: At) -> impl Iterator<Item = At> {
    let listed =
        step.operands().filter(|it| matches!(it.kind(), Kind::Display(_))).flat_map(At::operands);
    let all = step.method().map(|it| it.0).into_iter().chain(step.operands()).chain(listed);
    all.filter(|it| is_pandas(*it))
}

/// Itself, and what it was made from, the nearest first.
pub(super) fn lineage(table: At) -> impl Iterator<Item = At> {
    let mut pending = VecDeque::from([table]);
    let next = move || pending.pop_front().inspect(|it| pending.extend(inputs(it.origin())));
    std::iter::from_fn(next).take(MOST_STEPS)
}
