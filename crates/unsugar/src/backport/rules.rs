//! `match`, `except*`, t-strings, and newer f-strings and comprehensions go to the rewriter's rule
//! for them, one instance at a time.

use crate::lower::{self, Origin};
use crate::scope::Scopes;
use crate::target::{self, Gap, Syntax};
use crate::{Binding, Error, Options, Reader, Rule, RuleSet, SourceMap, Version, Warning};
use crate::{check, print};
use bumpalo::Bump;
use ruff_text_size::{TextRange, TextSize};
use std::collections::BTreeSet;

/// Source in which the runtime is not yet bound.
pub(super) struct Lowered {
    pub code: String,
    pub runtime: String,
    pub helpers: BTreeSet<&'static str>,
    pub warnings: Vec<Warning>,
    /// How many statements stand before the place for a binding.
    pub head: usize,
    map: SourceMap,
}

impl Lowered {
    pub fn original(&self, range: TextRange) -> TextRange {
        let range = self.map.original(range.into());
        TextRange::new(TextSize::new(range.start as u32), TextSize::new(range.end as u32))
    }
}

pub(super) fn options(target: Version) -> Options {
    let (rules, binding) = (RuleSet::NONE, Binding::Standalone);
    Options { rules, target, binding, source_map: true, ..Options::default() }
}

pub(super) fn lower(
    source: &str,
    target: Version,
    strings: &[TextRange],
) -> Result<Lowered, Error> {
    crate::with_parsed(source, target, |parsed, layout| {
        let (options, module, arena) = (options(target), parsed.syntax(), Bump::new());
        check::check(parsed, source, &options)?;
        let scopes = Scopes::analyse(module, target, &arena)?;
        let mut forced = Vec::from_iter(strings.iter().map(|string| Rule::Fstring.at(string)));
        forced.extend(target::gaps(module, layout, target).iter().flat_map(rules_for));
        let lowered =
            lower::lower(module, layout, &scopes, &options, &forced, Reader::Person, &arena);
        let printed = (lowered.module.as_ref())
            .map(|module| print::print(module, "", lowered.runtime, layout, &options));
        let (code, helpers, map) = match printed {
            Some(printed) => (printed.text, printed.helpers, printed.map),
            None => (source.to_owned(), BTreeSet::new(), SourceMap::default()),
        };
        let (runtime, head) = (lowered.runtime.to_owned(), lowered.head);
        Ok(Lowered { code, runtime, helpers, warnings: lowered.warnings, head, map })
    })
}

fn rules_for(gap: &Gap) -> Vec<Origin> {
    let rules = match (gap.syntax, gap.syntax.remover()) {
        // A slice cannot stand in parentheses.
        (Syntax::StarBesideSlice, _) => vec![Rule::Subscript, Rule::Display],
        (
            _,
            Some(rule @ (Rule::Match | Rule::ExceptStar | Rule::Fstring | Rule::Comprehension)),
        ) => {
            vec![rule]
        }
        _ => Vec::new(),
    };
    rules.into_iter().map(|rule| rule.at(gap.whole)).collect()
}
