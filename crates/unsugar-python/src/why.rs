//! Connects the model's probes to the answers of `why`.

use crate::report::{Report, failure, file_namer};
use pyo3::exceptions::{PyBaseException, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyCode, PyInt, PyString, PyTuple};
use std::sync::Arc;
use unsugar_cpython::{Object, Owned, Raised, Shared, interpreter, none};
use unsugar_model::describe::{self, Reach};
use unsugar_model::watch::Watcher;
use unsugar_record::outline::{Role, Syntax};
use unsugar_record::{Excerpt, FIRST_PROBE, File, Line, Location, Outline, Probe, Value};
use unsugar_report::{Answer, Question};

/// Records the code that is compiled for it, from its creation until `stop`.
#[pyclass(frozen, module = "unsugar._native")]
pub struct Watch {
    watcher: Watcher,
    is_main: Py<PyAny>,
    /// What led to its latest run is kept, however long ago that was.
    line: Option<Line>,
    /// The exception that ended the program, the test or the cell, and its traceback.
    failure: Shared<Option<(Value, Vec<Location>)>>,
    stopped: Shared<Option<Excerpt>>,
}

#[pymethods]
impl Watch {
    #[new]
    fn new(is_main: Py<PyAny>, line: Option<&str>) -> PyResult<Self> {
        Ok(Self {
            watcher: Watcher::start(),
            is_main,
            line: parsed(line)?,
            failure: Shared::new(None),
            stopped: Shared::new(None),
        })
    }

    /// Begins a test or a cell.
    fn begin(&self, section: String) {
        self.failure.with(Option::take);
        self.watcher.begin_section(section);
    }

    fn fail(&self, error: &Bound<'_, PyBaseException>) {
        let [traceback, ..] = interpreter::history(Object::of(error));
        self.watcher.raised(Object::of(error), traceback.as_deref().unwrap_or(none()));
        let failure = failure(error, Reach::USUAL);
        self.failure.with(|it| *it = Some(failure));
    }

    fn stop(&self) {
        if let Some(excerpt) = self.watcher.excerpt() {
            self.stopped.with(|it| *it = Some(excerpt));
        }
        self.watcher.stop();
    }

    /// Whether events had been dropped when it stopped.
    #[getter]
    fn has_gaps(&self) -> bool {
        self.stopped.with(|it| it.as_ref().is_some_and(Excerpt::has_gaps))
    }

    /// For the line, or else the failure, or else the last value or the last thing printed.
    fn answer(
        &self,
        file_name: &Bound<'_, PyAny>,
        line: Option<&str>,
        all: bool,
        of_last_value: bool,
    ) -> PyResult<Option<Report>> {
        let excerpt = self.watcher.excerpt().or_else(|| self.stopped.with(|it| it.clone()));
        let question = match (parsed(line)?, self.failure.with(|it| it.clone())) {
            (Some(line), _) if self.line.as_ref() == Some(&line) => Question::Line(line),
            (Some(line), _) => Question::LineInHindsight(line),
            (_, Some((error, traceback))) => Question::Failure(error, traceback),
            _ if of_last_value => Question::LastValue,
            _ => Question::LastPrinted,
        };
        let Some(excerpt) = excerpt.filter(|it| !it.files.is_empty()) else { return Ok(None) };
        let python = unsugar::Version(file_name.py().version_info().minor);
        let answer = Answer::new(&excerpt, &question, &file_namer(file_name), all, python)
            .map_err(PyValueError::new_err)?;
        Ok(Some(Report(Box::new(answer))))
    }
}

impl Watch {
    /// `code` with a probe in the place of each number that stands for one.
    pub fn with_probes<'py>(
        &self,
        code: &Bound<'py, PyAny>,
        path: &Bound<'py, PyString>,
        outline: Outline,
        probes: Vec<Probe>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let is_main = self.is_main.call1(code.py(), (path,))?.is_truthy(code.py())?;
        let path = describe::name_of(Object::of(path)).to_string();
        let line = self.line.as_ref().map(|line| line.is_in(&path, is_main).then_some(line.number));
        let is_anchor = |node: Syntax| match line {
            Some(number) => number.is_some_and(|it| (node.lines.0..=node.lines.1).contains(&it)),
            None => node.child(Role::Callee).and_then(Syntax::name) == Some("print"),
        };
        let file =
            File { path: path.clone(), outline: Arc::new(outline), is_main, namespace: None };
        let probes = self.watcher.add_file(file, probes, is_anchor).map_err(Raised::fetch)?;
        replace_constants(code, &probes)
    }
}

fn parsed(line: Option<&str>) -> PyResult<Option<Line>> {
    line.map(str::parse).transpose().map_err(PyValueError::new_err)
}

fn replace_constants<'py>(
    code: &Bound<'py, PyAny>,
    probes: &[Owned],
) -> PyResult<Bound<'py, PyAny>> {
    let py = code.py();
    let replaced = |constant: Bound<'py, PyAny>| {
        if constant.is_instance_of::<PyCode>() {
            return replace_constants(&constant, probes);
        }
        let probe = probe_index(&constant).and_then(|index| probes.get(index as usize));
        Ok(probe.map_or(constant, |probe| probe.clone().into_bound()))
    };
    let constants = code.getattr("co_consts")?.cast_into::<PyTuple>()?;
    let constants =
        PyTuple::new(py, constants.iter().map(replaced).collect::<PyResult<Vec<_>>>()?)?;
    code.call_method("replace", (), Some(&[("co_consts", constants)].into_py_dict(py)?))
}

fn probe_index(constant: &Bound<'_, PyAny>) -> Option<u32> {
    let number: u64 = constant.cast_exact::<PyInt>().ok()?.extract().ok()?;
    number.checked_sub(FIRST_PROBE)?.try_into().ok()
}

/// Whether a constant of a watched tree stands for a probe.
#[pyfunction]
fn is_probe(constant: &Bound<'_, PyAny>) -> bool {
    probe_index(constant).is_some()
}

/// What a probe is when it has been pickled: one that does its work, and records nothing.
#[pyfunction]
fn idle_probe(probe: &str) -> PyResult<Bound<'static, PyAny>> {
    let probe =
        serde_json::from_str(probe).map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(Watcher::idle_probe(probe).map_err(Raised::fetch)?.into_bound())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Watch>()?;
    module.add_function(wrap_pyfunction!(is_probe, module)?)?;
    module.add_function(wrap_pyfunction!(idle_probe, module)?)
}
