//! The trees that the page offers beside the lines of an answer.

use crate::run::At;
use crate::show::Place;
use crate::tree::{self, Row};
use unsugar_record::{Function, Step};

#[derive(Debug)]
pub(crate) struct Dispatch {
    pub place: Place,
    /// The operation, as a sentence quotes it.
    pub code: String,
    pub rows: Vec<Row>,
}

/// For each of `places`, the operation there that is nearest on the slice and is notable.
pub(super) fn on<'a>(
    slice: &[(At, u32)],
    places: impl Iterator<Item = &'a Place>,
) -> Vec<Dispatch> {
    let is_notable = |step: &&Step| {
        step.is(Function::Contains)
            || step.error().is_some()
            || step.any(&Step::calls_custom_method)
    };
    let notable: Vec<_> =
        slice.iter().filter_map(|&(at, _)| Some((at, at.dispatch().filter(is_notable)?))).collect();
    let at_place = |place: &Place| {
        let (at, step) = notable
            .iter()
            .find(|(at, _)| at.line_number() == place.line && at.place() == *place)?;
        let rows = tree::draw(&step.steps, step.error(), &at.run.show);
        (!rows.is_empty()).then(|| Dispatch { place: place.clone(), code: at.to_string(), rows })
    };
    places.filter_map(at_place).collect()
}
