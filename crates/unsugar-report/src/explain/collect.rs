//! Takes records as they come, in memory that does not grow with the length of the run.

use super::Source;
use super::execution::{Execution, Part, exits_quietly, fetches_item};
use super::fold::{self, Folds};
use rustc_hash::{FxHashMap, FxHashSet};
use unsugar::{Rule, RuleSet};
use unsugar_record::{Function, Line, Record, Wanted};

/// The most constructs that may be under way at once, each in its own frame.
const MOST_OPEN: usize = 1 << 14;

/// The rules to rewrite a program with, so that the operations of `selected` are recorded.
///
/// The other rules make no operation visible, and leaving them out keeps the program closer to
/// what the interpreter runs natively.
pub fn rules_to_lower(selected: RuleSet) -> RuleSet {
    use Rule::{Attribute, Augmented, Chain, Comparison, Decorator, Display, ElseClause};
    use Rule::{ExceptStar, Identity, Import, Lambda, Membership, Subscript, Walrus};
    let silent = [Walrus, Display, Lambda, ElseClause, ExceptStar, Import, Decorator];
    let with_parts = |rule| match rule {
        Chain => vec![Chain, Membership, Identity, Comparison],
        Augmented => vec![Augmented, Attribute, Subscript],
        rule => vec![rule],
    };
    (selected.iter().filter(|rule| !silent.contains(rule))).flat_map(with_parts).collect()
}

/// Which operations are shown.
#[derive(Debug, Clone)]
pub struct Filter {
    pub rules: RuleSet,
    /// If there are any, nothing else is shown.
    pub lines: Vec<Line>,
    /// Whether to show operations that are plain work on built-in types too.
    pub all: bool,
}

/// One file, and what has been seen of it.
pub(crate) struct Observed {
    pub source: Source,
    pub is_main: bool,
    /// For each construct; `None` if the filter leaves it out whatever it does.
    pub folds: Vec<Option<Folds>>,
    /// Truth tests whose operand is another operation, which is shown already.
    tests_of_operations: FxHashSet<usize>,
}

/// A construct in one frame: the frame, the file's index and the construct's.
type Place = (usize, usize, usize);

pub struct Collector {
    pub(crate) filter: Filter,
    pub(crate) files: Vec<Observed>,
    /// How many operations were left out as plain.
    pub(crate) hidden: u64,
    open: FxHashMap<Place, Execution>,
    started: u64,
}

impl Collector {
    pub fn new(filter: Filter) -> Self {
        Self { filter, files: Vec::new(), hidden: 0, open: FxHashMap::default(), started: 0 }
    }

    /// Makes a source's sites known, before its code runs.
    pub fn add_source(&mut self, source: Source, is_main: bool) {
        let Filter { rules, lines, .. } = &self.filter;
        let folds = (source.constructs.iter()).map(|construct| {
            let spanned = source.lines(&construct.range);
            let on_line = lines.iter().any(|it| {
                it.is_in(&source.file, is_main) && spanned.contains(&(it.number as usize))
            });
            (rules.contains(construct.rule) && (lines.is_empty() || on_line)).then(Folds::default)
        });
        let operations: FxHashSet<_> = (source.sites.iter().zip(&source.construct_of))
            .filter(|(site, _)| site.operation.function != Function::Truth)
            .map(|(_, &construct)| &source.constructs[construct].range)
            .collect();
        let tests_of_operations = (source.sites.iter().enumerate())
            .filter(|(_, site)| {
                site.operation.function == Function::Truth && operations.contains(&site.original)
            })
            .map(|(index, _)| index)
            .collect();
        self.files.push(Observed { folds: folds.collect(), tests_of_operations, source, is_main });
    }

    /// The index of the file that holds a site, and the site's index in it.
    fn find(&self, site: u32) -> Option<(usize, usize)> {
        let (file, observed) = (self.files.iter().enumerate().rev()).find(|(_, observed)| {
            let index = site.checked_sub(observed.source.first_site());
            index.is_some_and(|index| (index as usize) < observed.source.sites.len())
        })?;
        Some((file, (site - observed.source.first_site()) as usize))
    }

    /// `None` unless the site is one of its own, and the filter could show it.
    pub fn wants(&self, site: u32) -> Option<Wanted> {
        let (file, site) = self.find(site)?;
        let Observed { source, folds, .. } = &self.files[file];
        let construct = source.construct_of[site];
        folds[construct].as_ref()?;
        // A plain part is shown if another part of its construct is notable.
        let has_parts = source.constructs[construct].sites > 1;
        Some(if self.filter.all || has_parts { Wanted::All } else { Wanted::Notable })
    }

    /// Counts a plain operation, unless it only tests the bool that another has given.
    pub fn count(&mut self, site: u32) {
        if let Some((file, site)) = self.find(site) {
            self.hidden += u64::from(!self.files[file].tests_of_operations.contains(&site));
        }
    }

    /// Takes a record of a site that it wants.
    pub fn record(&mut self, record: Record) {
        let Some((file, site)) = self.find(record.site) else {
            return;
        };
        let observed = &self.files[file];
        let construct = observed.source.construct_of[site];
        let sites = observed.source.constructs[construct].sites;
        let retests_bool = sites == 1
            && observed.tests_of_operations.contains(&site)
            && record.step.operands.iter().all(|value| value.as_bool().is_some());
        let function = observed.source.sites[site].operation.function;
        // `exit` follows `exit_raised` on the way out of a `with`, and then does nothing.
        let idle = exits_quietly(function) && record.step.steps.is_empty();
        if retests_bool || idle {
            return;
        }

        let place = (record.frame, file, construct);
        let open = if sites == 1 { None } else { self.open.remove(&place) };
        let mut execution = match open {
            Some(execution) if !execution.has_run(site) || fetches_item(function) => execution,
            earlier => {
                earlier.into_iter().for_each(|execution| self.close(place, execution));
                self.started += 1;
                Execution::new(self.started)
            }
        };
        execution.add(Part { site, function, step: record.step });
        if execution.is_over(sites) {
            return self.close(place, execution);
        }
        self.open.insert(place, execution);
        if self.open.len() > MOST_OPEN {
            self.close_oldest(MOST_OPEN / 2);
        }
    }

    /// Ends the constructs that stopped short, as a chain may, or that are still under way.
    pub(crate) fn close_all(&mut self) {
        self.close_oldest(self.open.len());
    }

    fn close_oldest(&mut self, count: usize) {
        let mut open: Vec<_> = self.open.drain().collect();
        open.sort_by_key(|(_, execution)| execution.order);
        self.open.extend(open.split_off(count));
        for (place, execution) in open {
            self.close(place, execution);
        }
    }

    fn close(&mut self, (_, file, construct): Place, execution: Execution) {
        let Observed { source, folds, .. } = &mut self.files[file];
        let shown = self.filter.all || fold::is_notable(&execution, source);
        match &mut folds[construct] {
            Some(folds) if shown => folds.add(execution),
            _ => self.hidden += 1,
        }
    }

    /// The indexes, counted as the sources were added, of those with something to show.
    pub fn sources_shown(&mut self) -> Vec<usize> {
        self.close_all();
        let shows = |file: &Observed| file.folds.iter().flatten().any(|folds| !folds.is_empty());
        (0..self.files.len()).filter(|&index| shows(&self.files[index])).collect()
    }
}
