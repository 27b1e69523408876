//! Text is followed by its content, where no operand leads to it.

use crate::causes::{compared, first_difference};
use crate::run::At;
use rustc_hash::FxHashSet;
use unsugar_record::Value;
use unsugar_record::outline::{Kind, Relation};

/// How many events before a comparison are searched.
const MOST_EVENTS: usize = 50_000;
const MOST_PIECES: usize = 6;
const MOST_WRITES: usize = 40;
/// So few characters are found anywhere.
const TOO_SHORT: usize = 2;

/// The calls that wrote to a stream, if a library now gives their text back.
pub(super) fn writes_behind<'t>(result: At<'t>) -> Vec<At<'t>> {
    let is_made_of_text = result.operands().any(|it| text(it.value()).is_some());
    let Some(whole) = result.result().and_then(text).filter(|_| !is_made_of_text) else {
        return Vec::new();
    };
    let is_write = |call: &At| {
        call.builtin() == Some("print") || call.builtin_method().is_some_and(|it| it.1 == "write")
    };
    let is_inside = |it: At| text(it.value()).is_some_and(|it| is_piece(it.trim(), whole));
    let writes: Vec<_> = before(result).filter(is_write).take(MOST_WRITES).collect();
    if writes.iter().any(|it| it.arguments().any(is_inside)) { writes } else { Vec::new() }
}

/// For a comparison that found two strings to differ: where the piece of either that lies at that
/// place was made, and where it was last used. The shortest pieces come first.
pub(super) fn at_difference<'t>(comparison: At<'t>) -> Vec<At<'t>> {
    let Some(sides) = differing_text(comparison) else { return Vec::new() };
    let statement = comparison.node().statement();
    let mut seen = FxHashSet::default();
    let mut pieces: Vec<_> = before(comparison)
        .filter(|it| !statement.holds(it.node()))
        .filter_map(|it| Some((text(it.result()?)?, it)))
        .filter(|(piece, _)| sides.iter().any(|&(whole, place)| covers(piece, whole, place)))
        .filter(|(piece, _)| seen.insert(*piece))
        .collect();
    pieces.sort_by_key(|(piece, _)| piece.len());
    pieces.into_iter().take(MOST_PIECES).flat_map(|(_, last)| [last.origin(), last]).collect()
}

/// Each of the two strings, with the byte at which it parts from the other.
fn differing_text<'t>(comparison: At<'t>) -> Option<[(&'t str, usize); 2]> {
    if let Some((left, right)) = compared(comparison) {
        let (left, right) = (left.value(), right.value());
        let [a, b] = first_difference(left, right).map_or([Some(left), Some(right)], |it| it.parts);
        let [a, b] = [a, b].map(|it| it.and_then(text).unwrap_or_default());
        return Some([(a, shared_start(a, b)), (b, shared_start(a, b))]);
    }
    let (sought, whole) = comparison.pair()?;
    let (sought, whole) = (text(sought.value())?, text(whole.value())?);
    let Kind::Compare(links) = comparison.kind() else { return None };
    let is_absent = comparison.result()?.as_bool()? == (**links == [Relation::NotIn]);
    let starts = whole.char_indices().map(|it| (shared_start(sought, &whole[it.0..]), it.0));
    let (length, start) = starts.max().unwrap_or_default();
    match **links {
        [Relation::In | Relation::NotIn] if !is_absent => Some([(whole, start), ("", 0)]),
        [Relation::In | Relation::NotIn] if length <= TOO_SHORT => Some([(sought, 0), ("", 0)]),
        [Relation::In | Relation::NotIn] => Some([(sought, length), (whole, start + length)]),
        _ => None,
    }
}

fn shared_start(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}

/// Whether `piece` is in `whole` at or next to that byte.
fn covers(piece: &str, whole: &str, place: usize) -> bool {
    let reaches = |(start, _): (usize, &str)| (start..=start + piece.len()).contains(&place);
    is_piece(piece, whole) && whole.match_indices(piece).any(reaches)
}

fn is_piece(piece: &str, whole: &str) -> bool {
    piece.len() > TOO_SHORT && whole.contains(piece)
}

/// As much of a string as was kept.
fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Text(start, _) => Some(start),
        _ => None,
    }
}

/// The events of its test or cell, the latest first.
fn before<'t>(event: At<'t>) -> impl Iterator<Item = At<'t>> {
    let first = event.section_start();
    (first..event.id).rev().take(MOST_EVENTS).map(move |id| event.run.at(id))
}
