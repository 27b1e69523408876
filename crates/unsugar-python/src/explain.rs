//! Connects the model's recorder to the reports.

use crate::report::{Report, failure, file_namer};
use crate::rewriter::Compiled;
use pyo3::exceptions::{PyBaseException, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use unsugar::RuleSet;
use unsugar_cpython::{Object, Shared};
use unsugar_model::Sink;
use unsugar_model::describe::{self, Numbering, Reach};
use unsugar_record::{Location, Value};
use unsugar_report::{Collector, Context, Filter, Instruction, Source};

/// The collectors of the recordings under way. Each takes the records of its own sites.
static RUNNING: Shared<Vec<(u64, Collector, Numbering)>> = Shared::new(Vec::new());

const SINK: Sink = Sink {
    wants: |site| RUNNING.with(|all| all.iter().find_map(|it| it.1.wants(site))),
    take: |record| with_collector(record.site, |collector| collector.record(record)),
    count: |site| with_collector(site, |collector| collector.count(site)),
};

fn with_collector(site: u32, work: impl FnOnce(&mut Collector)) {
    RUNNING.with(|all| {
        if let Some((_, collector, _)) = all.iter_mut().find(|it| it.1.wants(site).is_some()) {
            work(collector);
        }
    });
}

/// The name, the argument, its meaning, the line, and the column, last line and last column.
type Disassembled = (String, Option<u32>, String, usize, Option<(usize, usize, usize)>);

/// Collects the operations of the sources that it is given, from its creation until `stop`.
#[pyclass(module = "unsugar._native")]
struct Recording {
    id: u64,
    stopped: Option<Collector>,
    failure: Option<(Value, Vec<Location>)>,
}

#[pymethods]
impl Recording {
    #[new]
    fn new(
        select: Option<Vec<String>>,
        ignore: Vec<String>,
        lines: Vec<String>,
        all: bool,
    ) -> PyResult<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let rules = RuleSet::select(select.as_deref(), &ignore)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let lines = lines
            .iter()
            .map(|line| line.parse())
            .collect::<Result<_, _>>()
            .map_err(PyValueError::new_err)?;
        let running = (id, Collector::new(Filter { rules, lines, all }), Numbering::begin());
        RUNNING.with(|all| all.push(running));
        unsugar_model::set_sink(Some(SINK));
        Ok(Self { id, stopped: None, failure: None })
    }

    fn observe(&self, py: Python<'_>, compiled: &Compiled, is_main: bool) {
        let source = Source::new(
            describe::name_of(Object::of(compiled.filename.bind(py))).into(),
            compiled.source.clone(),
            compiled.options.clone(),
            compiled.rewritten.sites.clone(),
        );
        RUNNING.with(|all| {
            if let Some((_, collector, _)) = all.iter_mut().find(|it| it.0 == self.id) {
                collector.add_source(source, is_main);
            }
        });
    }

    fn fail(&mut self, error: &Bound<'_, PyBaseException>) {
        self.failure = Some(failure(error, Reach::BRIEF));
    }

    /// Returns the indexes, in the order observed, of the sources that have something to show.
    fn stop(&mut self) -> Vec<usize> {
        self.stopped =
            RUNNING.with(|all| all.extract_if(.., |it| it.0 == self.id).next()).map(|it| it.1);
        self.stopped.as_mut().map(Collector::sources_shown).unwrap_or_default()
    }

    fn report(
        &mut self,
        instructions: HashMap<usize, Vec<Disassembled>>,
        file_name: &Bound<'_, PyAny>,
    ) -> PyResult<Report> {
        let collector = self.stopped.take().ok_or_else(|| {
            PyRuntimeError::new_err("a recording gives one report, after it has stopped")
        })?;
        let instruction = |(name, argument, meaning, line, extent)| Instruction {
            name,
            argument,
            meaning,
            line,
            extent,
        };
        let report = collector.finish(Context {
            instructions: (instructions.into_iter())
                .map(|(index, all)| (index, all.into_iter().map(instruction).collect()))
                .collect(),
            file_name: &file_namer(file_name),
            error: self.failure.take(),
        });
        Ok(Report(Box::new(report)))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Recording>()
}
