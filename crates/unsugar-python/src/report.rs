//! A finished explanation or answer, and the ways out for it.

use pyo3::exceptions::PySyntaxError;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::io::Write;
use std::path::PathBuf;
use unsugar_cpython::{Object, interpreter, name, none};
use unsugar_model::{describe, watch};
use unsugar_record::{Location, Value};
use unsugar_report::{Document, Markup};

#[pyclass(frozen, module = "unsugar._native")]
pub struct Report(pub Box<dyn Document + Send + Sync>);

#[pymethods]
impl Report {
    /// The whole report in one of the commands' formats, as `ansi`, or as an HTML `fragment`.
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

    /// A file is replaced atomically, and keeps its permissions. A pipe or a device is written to.
    fn write(&self, format: &str, path: PathBuf) -> PyResult<()> {
        let contents = self.render(format)?;
        let existing = std::fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|it| !it.is_file()) || path.starts_with("/dev") {
            return Ok(std::fs::File::options()
                .append(true)
                .open(path)?
                .write_all(contents.as_bytes())?);
        }
        let path = std::fs::canonicalize(&path).or_else(|_| std::path::absolute(path))?;
        Ok(unsugar_cli::atomic::write(
            &path,
            contents.as_bytes(),
            existing.map(|it| it.permissions()),
        )?)
    }
}

/// An exception that ended a program, and its traceback.
pub fn failure(error: &Bound<'_, PyAny>, reach: describe::Reach) -> (Value, Vec<Location>) {
    let [traceback, ..] = interpreter::history(Object::of(error));
    let (entries, _) = watch::traceback_entries(traceback.as_deref().unwrap_or(none()), |_| false);
    let locations = entries.into_iter().map(|it| it.location).chain(place_of_mistake(error));
    (describe::value(Object::of(error), reach), locations.collect())
}

/// Code that does not compile has no frame in the traceback.
fn place_of_mistake(error: &Bound<'_, PyAny>) -> Option<Location> {
    let error = Object::of(error.cast::<PySyntaxError>().ok()?);
    let file = describe::native(error, name!("filename")).filter(|it| it.is_str())?;
    let line = describe::native(error, name!("lineno"))?.small_int()?.try_into().ok()?;
    Some(Location { file: describe::name_of(&file), line })
}

/// The name that a report gives to a file.
pub fn file_namer<'a>(name: &'a Bound<'_, PyAny>) -> impl Fn(&str) -> String + 'a {
    |file| {
        let name = name.call1((file,)).ok().map(|name| describe::name_of(Object::of(&name)).into());
        name.unwrap_or_else(|| file.to_owned())
    }
}
