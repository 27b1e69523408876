//! Connects the model's recorder to the reports.

use crate::rewriter::Compiled;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use unsugar::RuleSet;
use unsugar_model::{Sink, describe};
use unsugar_report::{Collector, Context, Filter, Instruction, Markup, Source};

/// The collectors of the recordings under way. Each takes the records of its own sites.
/// No Python code runs while this is locked.
static RUNNING: Mutex<BTreeMap<u64, Collector>> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, BTreeMap<u64, Collector>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

const SINK: Sink = Sink {
    wants: |site| running().values().any(|it| it.wants(site)),
    take: |record| {
        if let Some(collector) = running().values_mut().find(|it| it.wants(record.site)) {
            collector.record(record);
        }
    },
};

/// The name, the argument, its meaning, the line, and the column, last line and last column.
type Disassembled = (String, Option<u32>, String, usize, Option<(usize, usize, usize)>);

/// Collects the operations of the sources that it is given, from its creation until `stop`.
#[pyclass(module = "unsugar._native")]
struct Recording {
    id: u64,
    stopped: Option<Mutex<Collector>>,
}

#[pymethods]
impl Recording {
    #[new]
    fn new(
        select: Option<Vec<String>>,
        ignore: Vec<String>,
        lines: Vec<usize>,
        all: bool,
    ) -> PyResult<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let rules = RuleSet::select(select.as_deref(), &ignore)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        running().insert(id, Collector::new(Filter { rules, lines, all }));
        unsugar_model::set_sink(Some(SINK));
        Ok(Self { id, stopped: None })
    }

    fn observe(&self, py: Python<'_>, compiled: &Compiled, is_main: bool) {
        let source = Source::new(
            compiled.filename.bind(py).to_string_lossy().into_owned(),
            compiled.source.clone(),
            compiled.options.clone(),
            compiled.rewritten.sites.clone(),
        );
        if let Some(collector) = running().get_mut(&self.id) {
            collector.add_source(source, is_main);
        }
    }

    /// Returns the indexes, in the order observed, of the sources that have something to show.
    fn stop(&mut self) -> Vec<usize> {
        let mut running = running();
        let mut collector = running.remove(&self.id);
        if running.is_empty() {
            unsugar_model::set_sink(None);
            unsugar_cpython::numbering::forget_objects();
        }
        let shown = collector.as_mut().map(Collector::sources_shown);
        self.stopped = collector.map(Mutex::new);
        shown.unwrap_or_default()
    }

    fn report(
        &mut self,
        instructions: HashMap<usize, Vec<Disassembled>>,
        file_name: &Bound<'_, PyAny>,
        error: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Report> {
        let py = file_name.py();
        let collector =
            (self.stopped.take().and_then(|it| it.into_inner().ok())).ok_or_else(|| {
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
            file_name: &|file| {
                (file_name.call1((file,)).and_then(|name| name.extract()))
                    .unwrap_or_else(|_| file.to_owned())
            },
            error: error.map(|error| describe::raised(py, &PyErr::from_value(error))),
        });
        Ok(Report(report))
    }
}

#[pyclass(frozen, module = "unsugar._native")]
struct Report(unsugar_report::Report);

#[pymethods]
impl Report {
    /// The whole report in one of the command's formats, as `ansi`, or as an HTML `fragment`.
    fn render(&self, format: &str) -> PyResult<String> {
        Ok(match format {
            "text" => self.0.text(Markup::Plain),
            "ansi" => self.0.text(Markup::Ansi),
            "fragment" => self.0.text(Markup::Html),
            "json" => self.0.json(),
            "html" => self.0.html(),
            _ => return Err(PyValueError::new_err(format!("unknown format {format:?}"))),
        })
    }

    /// Writes it to the process's standard output, whatever the program made of `sys.stdout`.
    fn print(&self, format: &str) -> PyResult<()> {
        let mut out = anstream::stdout().lock();
        match format {
            "text" => write!(out, "\n{}", self.0.text(Markup::Ansi))?,
            _ => std::io::stdout().write_all(self.render(format)?.as_bytes())?,
        }
        Ok(out.flush()?)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Recording>()?;
    module.add_class::<Report>()
}
