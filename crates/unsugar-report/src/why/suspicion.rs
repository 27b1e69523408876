//! Which lines of a long slice are the likeliest to hold a mistake.
//!
//! The weights are in the units of the slice's distances. `benchmarks/planted.py` measures them.

use crate::run::At;
use rustc_hash::{FxHashMap, FxHashSet};
use unsugar_record::outline::{Kind, Node, Role, Syntax};
use unsugar_record::{Moment, Shape};

/// The question itself, and what gave the very part that differs.
const AT_THE_QUESTION: f32 = -60.0;
const ONLY_CHOOSES: f32 = 35.0;
const ONLY_ACTS: f32 = 60.0;
const ONLY_HANDS_ON: f32 = 110.0;
/// For each doubling of its runs. Code that runs all the time would have failed sooner.
const BUSY: f32 = 6.0;
/// A test's own lines are in its report already.
const IN_TEST: f32 = 25.0;
/// For a word that it shares with the test, times how rare that is.
const SHARED_WORD: f32 = 7.0;

/// The events of a slice, each with a rank. The lowest is the most suspect.
pub(super) fn ranked<'t>(slice: &[(At<'t>, u32)]) -> Vec<(At<'t>, i32)> {
    let Some(&(question, _)) = slice.first() else { return Vec::new() };
    let test = question.frame().outwards().last().filter(|it| it.is_function()).map(|it| it.node());
    let rarity = rarity(test.unwrap_or(question.statement()), slice);
    let rarest = |text| words(text).filter_map(|it| rarity.get(&it).copied()).fold(0.0, f32::max);
    let mut busyness = FxHashMap::<*const Node, f32>::default();
    let ranked = slice.iter().map(|&(event, distance)| {
        // A test has a second event, for its truth.
        let each = if *event.role() == Role::Test { 2 } else { 1 };
        let runs = || ((event.run.runs(event.node()).len() / each).max(1) as f32).log2();
        let place = match test.is_some_and(|it| it.holds(event.node())) {
            true => IN_TEST,
            false => -SHARED_WORD * (rarest(line_of(event.node())) + rarest(event.frame().name())),
        };
        let busy = *busyness.entry(event.node().get()).or_insert_with(runs);
        let nearness = if distance == 0 { AT_THE_QUESTION } else { distance as f32 };
        (event, (nearness + innocence(event) + BUSY * busy + place) as i32)
    });
    ranked.collect()
}

/// A mistake is most often in an operator, a test or a number.
fn innocence(event: At) -> f32 {
    use Kind::{And, Augmented, Binary, Compare, Not, Or, Unary};
    match (event.moment(), event.kind()) {
        (_, Compare(_) | Binary(_) | Augmented(_) | Unary(_) | Not | And | Or) => 0.0,
        (Moment::Failed | Moment::Raised, _) if event.source().is_none() => 0.0,
        (Moment::Evaluated, Kind::Literal) if event.value().as_number().is_some() => 0.0,
        // What a script does to its tables, it does by calls.
        (Moment::Evaluated, Kind::Call | Kind::Subscript) if is_table(event) => 0.0,
        (Moment::Stored, _) if event.object().is_some_and(is_table) => 0.0,
        (Moment::Tested | Moment::Caught, _) => ONLY_CHOOSES,
        (Moment::Evaluated, Kind::Call) if event.called().is_none() => ONLY_ACTS,
        (Moment::Evaluated, Kind::Subscript) | (Moment::Stored, _) => ONLY_ACTS,
        _ => ONLY_HANDS_ON,
    }
}

fn is_table(event: At) -> bool {
    matches!(event.value().shape(), Shape::Array(array) if !array.columns.is_empty())
}

/// For each word of `asker`, the logarithm of how few of the slice's lines have it.
fn rarity(asker: Syntax, slice: &[(At, u32)]) -> FxHashMap<String, f32> {
    let events = slice.iter().map(|it| it.0).filter(|it| !asker.holds(it.node()));
    let lines: FxHashSet<_> = events.map(|it| (line_of(it.node()), it.frame().name())).collect();
    let mut counts: FxHashMap<_, f32> = words(whole(asker)).map(|it| (it, 0.0)).collect();
    for (line, function) in &lines {
        for word in words(line).chain(words(function)).collect::<FxHashSet<_>>() {
            counts.entry(word).and_modify(|count| *count += 1.0);
        }
    }
    counts.retain(|_, count| *count > 0.0);
    counts.values_mut().for_each(|count| *count = (lines.len() as f32 / *count).ln());
    counts
}

/// With its decorators and its body.
fn whole(node: Syntax<'_>) -> &str {
    let around =
        |(start, end): (u32, u32), it: Syntax| (start.min(it.range.start), end.max(it.range.end));
    let (start, end) = node.descendants().fold((node.range.start, node.range.end), around);
    &node.outline.text[start as usize..end as usize]
}

fn line_of(node: Syntax<'_>) -> &str {
    let (text, place) = (&node.outline.text, node.range.start as usize);
    let start = text[..place].rfind('\n').map_or(0, |it| it + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// `token_normalize` and `TokenNormalize` have the same two.
fn words(text: &str) -> impl Iterator<Item = String> {
    let same_word = |a: &u8, b: &u8| a.is_ascii_alphabetic() && b.is_ascii_lowercase();
    let long = text.as_bytes().chunk_by(same_word).filter(|it| it.len() > 3).take(2000);
    long.map(|it| String::from_utf8_lossy(it).to_lowercase())
}
