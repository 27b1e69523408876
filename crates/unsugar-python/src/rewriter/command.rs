//! The `unsugar` command.

use super::Interpreter;
use super::system_text::SystemText;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::ffi::OsString;
use unsugar_cli::{Flags, Outcome, Target};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Settings>()?;
    module.add_class::<Program>()?;
    module.add_function(wrap_pyfunction!(command, module)?)?;
    module.add_function(wrap_pyfunction!(printable, module)?)?;
    module.add_function(wrap_pyfunction!(dedent, module)?)?;
    module.add_function(wrap_pyfunction!(interpreter_flags, module)?)
}

/// What to rewrite and how, from flags and the project's `pyproject.toml`.
#[pyclass(frozen, get_all, subclass, module = "unsugar._native")]
struct Settings {
    select: Option<Vec<String>>,
    ignore: Vec<String>,
    include: Vec<SystemText>,
    exclude: Vec<String>,
    /// Where the patterns of `exclude` start.
    exclude_from: SystemText,
}

#[pymethods]
impl Settings {
    #[new]
    #[pyo3(signature = (directory, *, select, extend_select, ignore, include, exclude))]
    fn new(
        directory: OsString,
        select: Option<Vec<String>>,
        extend_select: Vec<String>,
        ignore: Option<Vec<String>>,
        include: Option<Vec<OsString>>,
        exclude: Option<Vec<String>>,
    ) -> PyResult<Self> {
        let flags = Flags { select, extend_select, ignore, include, exclude, ..Flags::default() };
        unsugar_cli::settings(flags, directory.into())
            .map(Self::from)
            .map_err(PyValueError::new_err)
    }
}

impl From<unsugar_cli::Settings> for Settings {
    fn from(settings: unsugar_cli::Settings) -> Self {
        let (select, ignore) = settings.select_and_ignore();
        Self {
            select,
            ignore,
            include: for_python(settings.include),
            exclude: settings.exclude.patterns,
            exclude_from: settings.exclude.directory.into(),
        }
    }
}

/// What `run`, `explain` or `why` was asked to start.
#[pyclass(frozen, get_all, extends = Settings, module = "unsugar._native")]
struct Program {
    runtime: Option<String>,
    kind: &'static str,
    target: SystemText,
    arguments: Vec<SystemText>,
    command: &'static str,
    line: Vec<String>,
    all: bool,
    format: String,
    output: Option<SystemText>,
}

#[derive(IntoPyObject)]
enum Request {
    Exit(i32),
    Start(Py<Program>),
}

/// Carries out a command line and gives its exit status, or gives the program to start.
#[pyfunction]
fn command(py: Python<'_>, arguments: Vec<OsString>) -> PyResult<Request> {
    let program = match py.detach(|| unsugar_cli::main(&arguments, &Interpreter)) {
        Outcome::Exit(status) => return Ok(Request::Exit(status)),
        Outcome::Start(program) => *program,
    };
    let command =
        program.report.as_ref().map_or("run", |it| if it.is_why { "why" } else { "explain" });
    let report = program.report.unwrap_or_default();
    let settings = PyClassInitializer::from(Settings::from(program.settings));
    let program = Program {
        runtime: program.runtime,
        kind: match program.kind {
            Target::Script => "script",
            Target::Module => "module",
            Target::Code => "code",
        },
        target: program.target.into(),
        arguments: for_python(program.arguments),
        command,
        line: report.lines.iter().map(ToString::to_string).collect(),
        all: report.all,
        format: report.format,
        output: report.output.map(Into::into),
    };
    Py::new(py, settings.add_subclass(program)).map(Request::Start)
}

/// The interpreter's own options at the start of `sys.orig_argv[1:]`.
#[pyfunction]
fn interpreter_flags(arguments: Vec<OsString>) -> Vec<SystemText> {
    for_python(unsugar_cli::interpreter_flags(&arguments))
}

/// The code without the indentation that all its lines share.
#[pyfunction]
fn dedent(code: &str) -> String {
    unsugar_cli::dedent(code)
}

fn for_python(texts: Vec<OsString>) -> Vec<SystemText> {
    texts.into_iter().map(Into::into).collect()
}

/// One line with its control characters spelt out, so that it cannot steer a terminal.
#[pyfunction]
fn printable(line: &Bound<'_, PyString>) -> String {
    unsugar_cli::escape(&line.to_string_lossy())
}
