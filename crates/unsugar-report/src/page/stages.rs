//! A file with the rules applied one at a time, and what ties each stage to the original.

use super::code::{Code, Span, Text, trimmed_lines};
use super::constructs::Constructs;
use super::prose;
use crate::syntax::holds;
use rustc_hash::FxHashSet;
use serde::Serialize;
use unsugar::{Binding, Mapping, Options, Rewritten, Rule, RuleSet, SourceMap};

/// Each stage holds a copy of its file. So only this many bytes of source are stepped through, and
/// this many more are shown with every rule at once. Files that come later are shown as written.
const STEPPED_BYTES: usize = 48 << 10;
const UNRAVELLED_BYTES: usize = 512 << 10;

#[derive(Clone, Copy)]
pub(super) enum Pace {
    RuleByRule,
    AtOnce,
}

/// How many bytes have been taken at each pace.
#[derive(Default)]
pub(super) struct Room([usize; 2]);

impl Room {
    pub fn take(&mut self, source: &Text) -> Option<Pace> {
        let paces = [(Pace::RuleByRule, STEPPED_BYTES), (Pace::AtOnce, UNRAVELLED_BYTES)];
        let size = source.text.len();
        let (taken, (pace, _)) =
            self.0.iter_mut().zip(paces).find(|(taken, (_, most))| **taken + size <= *most)?;
        *taken += size;
        Some(pace)
    }
}

#[derive(Serialize)]
pub(super) struct Stage {
    /// Those that it adds. Empty for every rule at once.
    rules: Vec<&'static str>,
    summary: Vec<String>,
    code: Code,
    /// The numbers of the lines that the stage before did not have.
    changed: Vec<usize>,
    made: Vec<Made>,
    /// Text of the original, and where it stands in the rewrite.
    copied: Vec<(Span, Span)>,
    warnings: Vec<String>,
}

/// A range of the original, its range in the rewrite, the rule that made that, and the construct
/// that the first is part of.
type Made = (Span, Span, Option<&'static str>, Span);

/// The stages that change something. `None` if the source cannot be rewritten.
pub(super) fn of(source: &Text, options: &Options, pace: Pace) -> Option<Vec<Stage>> {
    let options =
        Options { source_map: true, first_site: None, binding: Binding::Import, ..options.clone() };
    let whole = unsugar::rewrite(source.text, &options).ok()?;
    let mut stepper = Stepper { source: source.text, options, applied: vec![], steps: vec![] };
    match pace {
        Pace::RuleByRule => stepper.options.rules.iter().for_each(|it| stepper.apply(it, &[])),
        Pace::AtOnce => stepper.steps.push((vec![], whole)),
    }
    let constructs = Constructs::of(source.text);
    let as_written = Rewritten { code: source.text.to_owned(), ..Rewritten::default() };
    let mut previous = &as_written;
    let stages = stepper.steps.iter().filter_map(|(rules, rewritten)| {
        let before = std::mem::replace(&mut previous, rewritten);
        (before.code != rewritten.code)
            .then(|| Stage::new(rules, source, &constructs, before, rewritten))
    });
    Some(stages.collect())
}

struct Stepper<'a> {
    source: &'a str,
    options: Options,
    applied: Vec<Rule>,
    steps: Vec<(Vec<Rule>, Rewritten)>,
}

impl Stepper<'_> {
    /// A rule may need the construct around it lowered, as `<` does its chain. That one's rule
    /// then takes its step first, while this one is `waiting`. Rules that need each other share one.
    fn apply(&mut self, rule: Rule, waiting: &[Rule]) {
        let mut group = vec![rule];
        while !self.applied.contains(&rule) {
            let rules: RuleSet = self.applied.iter().chain(&group).copied().collect();
            let options = Options { rules, ..self.options.clone() };
            let Ok(rewritten) = unsugar::rewrite(self.source, &options) else { return };
            let used = rewritten.map.nodes().iter().filter_map(|node| node.rule);
            match used.filter(|it| self.options.rules.contains(*it)).find(|it| !rules.contains(*it))
            {
                Some(needed) if waiting.contains(&needed) => return,
                Some(needed) => {
                    self.apply(needed, &[waiting, &group].concat());
                    group.extend(Some(needed).filter(|it| !self.applied.contains(it)));
                }
                None => {
                    self.applied.extend(&group);
                    return self.steps.push((group, rewritten));
                }
            }
        }
    }
}

impl Stage {
    fn new(
        rules: &[Rule],
        source: &Text,
        constructs: &Constructs,
        before: &Rewritten,
        rewritten: &Rewritten,
    ) -> Self {
        let code = Text::new(&rewritten.code);
        let known: FxHashSet<_> = lines(before).flatten().collect();
        let is_new = |line: Option<_>| line.is_some_and(|line| !known.contains(&line));
        let copy = |it: &Mapping| (source.span(&it.original), code.span(&it.generated));
        let warnings = rewritten.warnings.iter().map(|warning| {
            let line = source.text[..warning.range.start].matches('\n').count() + 1;
            format!("Line {line}: {}", warning.message)
        });
        Self {
            rules: rules.iter().map(|rule| rule.name()).collect(),
            summary: prose(&Vec::from_iter(rules.iter().map(|rule| rule.summary())).join(" ")),
            code: Code::new(&code, Some(&rewritten.runtime_name)),
            changed: (1..).zip(lines(rewritten)).filter(|it| is_new(it.1)).map(|it| it.0).collect(),
            made: made(&rewritten.map, source, &code, constructs),
            copied: rewritten.map.copied().iter().map(copy).collect(),
            warnings: warnings.collect(),
        }
    }
}

/// What makes each line of code the same line in another stage: its text, and where it came from.
fn lines(rewritten: &Rewritten) -> impl Iterator<Item = Option<(&str, usize)>> {
    trimmed_lines(&rewritten.code).map(|line| {
        let text = &rewritten.code[line.clone()];
        (!text.is_empty() && !text.starts_with('#'))
            .then(|| (text, rewritten.map.original(line.start..line.start + 1).start))
    })
}

fn made(map: &SourceMap, source: &Text, code: &Text, constructs: &Constructs) -> Vec<Made> {
    let mut made = Vec::new();
    let mut previous: Option<&Mapping> = None;
    for node in map.nodes().iter().filter(|node| !node.original.is_empty()) {
        // A link of a chain is mapped to the whole chain, but its truth test to that link alone.
        let test = previous.replace(node).filter(|outer| {
            holds(&outer.generated, &node.generated) && holds(&node.original, &outer.original)
        });
        let original = &test.unwrap_or(node).original;
        let shown = node.rule.and_then(|rule| constructs.shown_for(rule, original));
        for construct in shown.unwrap_or(std::slice::from_ref(original)) {
            made.push((
                source.span(if holds(construct, original) { original } else { construct }),
                code.span(&node.generated),
                node.rule.map(Rule::name),
                source.span(construct),
            ));
        }
    }
    made
}
