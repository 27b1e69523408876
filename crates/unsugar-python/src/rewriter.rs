//! The rewriter and the command, for the Python package.

#[cfg(feature = "command")]
mod command;
mod compiler;
mod files;
mod main_program;
mod positions;
mod system_text;

use pyo3::exceptions::{PySyntaxError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use ruff_source_file::{LineIndex, SourceCode};
use ruff_text_size::TextSize;
use std::borrow::Cow;
use unsugar::{
    BackportOptions, Binding, ErrorKind, MAX_SOURCE_BYTES, Options, RuleSet, Style, Version,
    Warning,
};
use unsugar_cli::{Host, encoding};

pub use compiler::Compiled;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    let default_rules = unsugar_cli::default_rules().iter().map(unsugar::Rule::name);
    module.add("DEFAULT_RULES", Vec::from_iter(default_rules))?;
    #[cfg(feature = "command")]
    command::register(module)?;
    module.add_class::<compiler::Compiler>()?;
    module.add_class::<Compiled>()?;
    module.add_function(wrap_pyfunction!(rewrite, module)?)?;
    module.add_function(wrap_pyfunction!(backport, module)?)?;
    module.add_function(wrap_pyfunction!(files::is_excluded, module)?)?;
    module.add_function(wrap_pyfunction!(files::declares_utf8, module)?)?;
    module.add_function(wrap_pyfunction!(files::is_text, module)?)?;
    module.add_function(wrap_pyfunction!(files::real_path, module)?)?;
    module.add_function(wrap_pyfunction!(files::write_cache, module)?)?;
    module.add_function(wrap_pyfunction!(main_program::set_script_directory, module)?)?;
    module.add_function(wrap_pyfunction!(main_program::end_as_interrupted, module)?)?;
    module.add_function(wrap_pyfunction!(main_program::exit_at_last, module)?)?;
    module.add_function(wrap_pyfunction!(main_program::run_as_main, module)?)?;
    module.add_function(wrap_pyfunction!(main_program::without_traceback, module)?)
}

/// The interpreter that this extension runs in.
struct Interpreter;

impl Host for Interpreter {
    fn version(&self) -> Version {
        Version(Python::attach(|py| py.version_info().minor))
    }

    fn decode(&self, bytes: &[u8], encoding: &str) -> Result<String, String> {
        Python::attach(|py| {
            (PyBytes::new(py, bytes).call_method1("decode", (encoding,)))
                .and_then(|text| text.extract())
                .map_err(|error: PyErr| error.value(py).to_string())
        })
    }
}

fn options(
    select: Option<Vec<String>>,
    ignore: Vec<String>,
    runtime: Option<&str>,
) -> PyResult<Options> {
    let rules = RuleSet::select(select.as_deref(), &ignore);
    let runtime = runtime.map(unsugar_cli::module_name).transpose();
    Ok(Options {
        rules: rules.map_err(|error| PyValueError::new_err(error.to_string()))?,
        runtime: runtime.map_err(|error| PyValueError::new_err(format!("runtime: {error}")))?,
        target: Interpreter.version(),
        ..Options::default()
    })
}

/// Refuses what is not source, or too much of it, before anything is spent on it.
fn admit(source: &Bound<'_, PyAny>, filename: &Bound<'_, PyString>) -> PyResult<()> {
    if !source.is_instance_of::<PyString>() && !source.is_instance_of::<PyBytes>() {
        let class = source.get_type().name()?;
        let message = format!("source must be str or bytes, not {class}");
        return Err(PyTypeError::new_err(message));
    }
    if source.len()? > MAX_SOURCE_BYTES {
        let limit = MAX_SOURCE_BYTES >> 20;
        let message = format!("{filename}: larger than the limit of {limit} MB");
        return Err(PyValueError::new_err(message));
    }
    Ok(())
}

/// The bytes of a `str` or `bytes` source, and its text without a byte order mark.
fn read_source<'a>(
    source: &'a Bound<'_, PyAny>,
    filename: &Bound<'_, PyString>,
    decode: impl Fn(&'a [u8], &dyn Host) -> Result<Cow<'a, str>, encoding::DecodeError>,
) -> PyResult<(&'a [u8], Cow<'a, str>)> {
    if let Ok(text) = source.cast::<PyString>() {
        let text = text.to_str()?;
        return Ok((text.as_bytes(), text.strip_prefix(encoding::BOM).unwrap_or(text).into()));
    }
    let bytes = source.cast::<PyBytes>()?.as_bytes();
    let text = decode(bytes, &Interpreter).map_err(|error| {
        let place = (filename.clone().unbind(), error.line(bytes), 0, None::<&str>);
        PySyntaxError::new_err((error.to_string(), place))
    })?;
    Ok((bytes, text))
}

/// Each warning's message and line.
fn locate(warnings: &[Warning], text: &str) -> Vec<(String, usize)> {
    let index = std::cell::LazyCell::new(|| LineIndex::from_source_text(text));
    let line = |start: usize| index.line_index(TextSize::new(start as u32)).get();
    warnings.iter().map(|each| (each.message.clone(), line(each.range.start))).collect()
}

/// The rewritten text, and each warning's message and line.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are those of the Python function")]
fn rewrite(
    source: &Bound<'_, PyAny>,
    filename: &Bound<'_, PyString>,
    select: Option<Vec<String>>,
    ignore: Vec<String>,
    runtime: Option<&str>,
    standalone: bool,
    target_version: Option<&str>,
    style: &str,
) -> PyResult<(String, Vec<(String, usize)>)> {
    let mut options = options(select, ignore, runtime)?;
    options.style = style.parse().map_err(|why| PyValueError::new_err(format!("style: {why}")))?;
    if options.style == Style::Plain && runtime.is_some() {
        return Err(PyValueError::new_err("runtime: plain style calls no runtime"));
    }
    if standalone {
        options.binding = Binding::Standalone;
    }
    if let Some(version) = target_version {
        options.target = target(version)?;
    }
    convert(source, filename, |text| {
        unsugar::rewrite(text, &options).map(|it| (it.code, it.changed, it.warnings))
    })
}

/// The back-ported text, and each warning's message and line.
#[pyfunction]
fn backport(
    source: &Bound<'_, PyAny>,
    filename: &Bound<'_, PyString>,
    target_version: &str,
) -> PyResult<(String, Vec<(String, usize)>)> {
    let mut options = BackportOptions::new(target(target_version)?);
    options.is_stub = filename.to_string_lossy().ends_with(".pyi");
    convert(source, filename, |text| {
        unsugar::backport(text, &options).map(|it| (it.code, it.changed, it.warnings))
    })
}

fn target(version: &str) -> PyResult<Version> {
    version.parse().map_err(|error| PyValueError::new_err(format!("target_version: {error}")))
}

/// `work` gives the new text, whether it differs, and the warnings.
fn convert(
    source: &Bound<'_, PyAny>,
    filename: &Bound<'_, PyString>,
    work: impl FnOnce(&str) -> Result<(String, bool, Vec<Warning>), unsugar::Error> + Send,
) -> PyResult<(String, Vec<(String, usize)>)> {
    admit(source, filename)?;
    let (bytes, text) = read_source(source, filename, encoding::decode)?;
    let (code, changed, warnings) =
        (source.py().detach(|| work(&text))).map_err(|error| refusal(error, &text, filename))?;
    let warnings = locate(&warnings, &text);
    if changed {
        return Ok((encoding::for_utf8(code, bytes), warnings));
    }
    Ok((source.extract().unwrap_or(code), warnings))
}

fn refusal(error: unsugar::Error, text: &str, filename: &Bound<'_, PyString>) -> PyErr {
    if error.kind != ErrorKind::Syntax {
        return PyValueError::new_err(format!("{filename}: {error}"));
    }
    let index = LineIndex::from_source_text(text);
    let source = SourceCode::new(text, &index);
    let [start, end] = [error.range.start, error.range.end]
        .map(|offset| source.line_column(TextSize::new(text.floor_char_boundary(offset) as u32)));
    let place = (
        filename.clone().unbind(),
        start.line.get(),
        start.column.get(),
        source.line_text(start.line).to_owned(),
        end.line.get(),
        end.column.get(),
    );
    PySyntaxError::new_err((error.message, place))
}
