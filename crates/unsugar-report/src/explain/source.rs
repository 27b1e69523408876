//! A rewritten file, with its sites grouped into the constructs that the user wrote.

use ruff_source_file::{LineIndex, OneIndexed};
use ruff_text_size::TextSize;
use rustc_hash::FxHashMap;
use std::ops::{Range, RangeInclusive};
use unsugar::{Options, Rule, Site};
use unsugar_record::Function;

/// What is explained as one operation: `a not in b`, `t[0] += x`, a chain, a `with`, a `case`.
#[derive(Debug)]
pub(crate) struct Construct {
    pub rule: Rule,
    pub range: Range<usize>,
    /// How many sites it has.
    pub sites: usize,
}

#[derive(Debug)]
pub struct Source {
    pub(crate) file: String,
    pub(crate) text: String,
    pub(crate) options: Options,
    pub(crate) sites: Vec<Site>,
    pub(crate) constructs: Vec<Construct>,
    /// For each site, the index of its construct.
    pub(crate) construct_of: Vec<usize>,
    lines: LineIndex,
}

impl Source {
    /// `sites` are those that rewriting `text` with `options` gave.
    pub fn new(file: String, text: String, options: Options, sites: Vec<Site>) -> Self {
        let chains: FxHashMap<_, _> = (sites.iter())
            .filter(|site| matches!(site.within, Some((Rule::Chain, _))))
            .map(|link| (&link.original, link))
            .collect();
        let mut constructs: Vec<Construct> = Vec::new();
        let mut known = FxHashMap::default();
        let mut construct_of = Vec::new();
        for site in &sites {
            // The test of a link belongs where the link does.
            let link =
                chains.get(&site.original).filter(|_| site.operation.function == Function::Truth);
            let shared = link
                .and_then(|link| shared_construct(link, &options).filter(|it| it.0 == Rule::Chain))
                .or_else(|| shared_construct(site, &options));
            let index = match &shared {
                Some(key) => *known.entry(key.clone()).or_insert(constructs.len()),
                None => constructs.len(),
            };
            if index == constructs.len() {
                let (rule, range) = shared.unwrap_or((site.rule, site.original.clone()));
                constructs.push(Construct { rule, range, sites: 0 });
            }
            constructs[index].sites += 1;
            construct_of.push(index);
        }
        Self {
            lines: LineIndex::from_source_text(&text),
            file,
            text,
            options,
            sites,
            constructs,
            construct_of,
        }
    }

    pub(crate) fn first_site(&self) -> u32 {
        self.options.first_site.unwrap_or_default()
    }

    /// `a < b` and `b < c`, for `a < b < c`.
    pub(crate) fn links(&self, chain: &Construct) -> Vec<&str> {
        let is_link = |site: &&Site| {
            site.within.as_ref().is_some_and(|(_, range)| *range == chain.range)
                && !matches!(site.operation.function, Function::Truth | Function::Not)
        };
        self.sites.iter().filter(is_link).map(|site| self.link(site)).collect()
    }

    /// The comparison that a site is, or negates, with its operands' parentheses.
    pub(crate) fn link(&self, site: &Site) -> &str {
        let sites = self.sites.iter().filter(|other| other.original == site.original);
        let operands = sites.flat_map(|site| site.operation.operands.iter().flatten());
        let whole =
            operands.fold(site.original.clone(), |a, b| a.start.min(b.start)..a.end.max(b.end));
        &self.text[whole]
    }

    /// The line and the column of an offset, from 1 and in characters.
    pub(crate) fn position(&self, offset: usize) -> (usize, usize) {
        let position = (self.lines).line_column(TextSize::new(offset as u32), &self.text);
        (position.line.get(), position.column.get())
    }

    pub(crate) fn lines(&self, range: &Range<usize>) -> RangeInclusive<usize> {
        let line = |offset| self.lines.line_index(TextSize::new(offset as u32)).get();
        line(range.start)..=line(range.end)
    }

    /// The offset of a line, counted from 1, and a column in bytes.
    pub(crate) fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let start = (self.lines.line_starts()).get(OneIndexed::new(line)?.to_zero_indexed())?;
        Some(start.to_usize() + column)
    }
}

/// The construct that a site is one part of, if it may have others.
fn shared_construct(site: &Site, options: &Options) -> Option<(Rule, Range<usize>)> {
    // Where its rule is off, some parts of the whole are never recorded.
    let whole = (site.within.clone()).filter(|(rule, _)| options.rules.contains(*rule));
    let has_parts = matches!(site.rule, Rule::Membership | Rule::Comprehension);
    whole.or_else(|| has_parts.then(|| (site.rule, site.original.clone())))
}
