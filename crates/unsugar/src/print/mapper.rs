//! Builds the source map and the list of sites while the printer writes.

use crate::{Mapping, Rule, Site, SourceMap};
use ruff_text_size::TextRange;
use std::ops::Range;

pub(crate) struct Mapper {
    enabled: bool,
    map: SourceMap,
    innermost: Option<u32>,
    sites: Vec<Site>,
}

impl Mapper {
    pub fn new(enabled: bool) -> Self {
        Self { enabled, map: SourceMap::default(), innermost: None, sites: Vec::new() }
    }

    pub fn copied(&mut self, at: usize, original: TextRange) {
        if self.enabled && !original.is_empty() {
            let generated = at..at + usize::from(original.len());
            self.map.copied.push(Mapping { generated, original: original.into(), rule: None });
        }
    }

    pub fn bookkeeping(&mut self, generated: Range<usize>) {
        if self.enabled {
            self.map.bookkeeping.push(generated);
        }
    }

    pub fn open(&mut self, at: usize, original: TextRange, rule: Option<Rule>) -> Option<usize> {
        self.enabled.then(|| {
            let index = self.map.nodes.len();
            self.map.nodes.push(Mapping { generated: at..at, original: original.into(), rule });
            self.map.parents.push(self.innermost.replace(index as u32));
            index
        })
    }

    pub fn close(&mut self, node: Option<usize>, at: usize) {
        if let Some(index) = node {
            self.map.nodes[index].generated.end = at;
            self.innermost = self.map.parents[index];
        }
    }

    pub fn open_site(&mut self, site: impl FnOnce() -> Site) -> Option<usize> {
        self.enabled.then(|| {
            self.sites.push(site());
            self.sites.len() - 1
        })
    }

    pub fn close_site(&mut self, site: Option<usize>, at: usize) {
        if let Some(index) = site {
            self.sites[index].generated.end = at;
        }
    }

    pub fn finish(self) -> (SourceMap, Vec<Site>) {
        (self.map, self.sites)
    }
}
