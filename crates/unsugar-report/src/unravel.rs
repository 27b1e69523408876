//! What an operation is rewritten to, with its own rule alone, so that its operands read as written.

use crate::Source;
use crate::function::is_in_place;
use crate::story::Story;
use crate::syntax::{briefly, holds, links, target_and_value};
use rustc_hash::FxHashMap;
use std::ops::Range;
use unsugar::{Options, Rewritten, Rule, RuleSet};

/// The source rewritten for reading: with a source map, and without the recorder's calls.
pub(crate) fn readable(source: &Source, rules: RuleSet) -> Option<Rewritten> {
    let options = Options { rules, source_map: true, first_site: None, ..source.options.clone() };
    unsugar::rewrite(&source.text, &options).ok()
}

pub(crate) struct Unraveller<'a> {
    source: &'a Source,
    rewrites: FxHashMap<RuleSet, Option<Rewritten>>,
}

impl<'a> Unraveller<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, rewrites: FxHashMap::default() }
    }

    pub fn text(&mut self, story: &Story) -> String {
        let source = self.source;
        let construct = story.construct(source);
        if let Some(text) = without_temporaries(story, source) {
            return text;
        }
        for rules in [[construct.rule].into_iter().collect(), source.options.rules] {
            let rewritten = self.rewrites.entry(rules).or_insert_with(|| readable(source, rules));
            let Some(rewritten) = rewritten else { continue };
            let ranges = generated(story, source, rewritten);
            if !ranges.is_empty() {
                let calls = ranges.into_iter().map(|range| {
                    briefly(&rewritten.code[range], |name| match name == rewritten.runtime_name {
                        true => "operator",
                        false => name,
                    })
                });
                return calls.collect::<Vec<_>>().join("; ");
            }
        }
        String::new()
    }
}

/// The forms whose exact rewrite would show names that the reader has never seen.
fn without_temporaries(story: &Story, source: &Source) -> Option<String> {
    let construct = story.construct(source);
    let text = &source.text[construct.range.clone()];
    match construct.rule {
        Rule::Truth => Some(format!("operator.truth({})", briefly(text, |name| name))),
        Rule::Chain => Some(links(text).join(" and ")),
        Rule::Augmented => {
            let function = story.part(is_in_place)?.function;
            let (target, value) = target_and_value(text)?;
            Some(format!("{target} = operator.{function}({target}, {value})"))
        }
        _ => None,
    }
}

/// The outermost of the calls that ran.
fn generated(story: &Story, source: &Source, rewritten: &Rewritten) -> Vec<Range<usize>> {
    let calls: Vec<_> = (story.parts.iter())
        .filter_map(|part| {
            let ran = &source.sites[part.site];
            (rewritten.sites.iter())
                .find(|site| site.function == ran.function && site.original == ran.original)
        })
        .map(|site| site.generated.clone())
        .collect();
    let is_outermost =
        |call: &&Range<usize>| !calls.iter().any(|other| other != *call && holds(other, call));
    calls.iter().filter(is_outermost).cloned().collect()
}
