//! From source to rewritten bytecode that still points at the source.

use super::{admit, locate, positions, read_source};
use crate::why::Watch;
use pyo3::exceptions::{
    PyDeprecationWarning, PyMemoryError, PyRecursionError, PySyntaxError, PySyntaxWarning,
};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use std::sync::atomic::{AtomicU32, Ordering};
use unsugar::{Binding, Options, Rewritten, Watched};
use unsugar_cli::encoding;
use unsugar_cpython::with_headroom;

/// Flags of `compile`.
const ONLY_AST: i32 = 0x400;
const ALLOW_TOP_LEVEL_AWAIT: i32 = 0x2000;
/// Levels of recursion for our own calls, and for what a rewrite adds to a tree.
const SPARE_DEPTH: usize = 200;

/// Sites are numbered across the process, as there is one recorder.
static NEXT_SITE: AtomicU32 = AtomicU32::new(0);

/// Compiles source rewritten in one way.
#[pyclass(frozen, module = "unsugar._native")]
pub struct Compiler {
    options: Options,
    /// Taken early, since a program may patch the built-in.
    compile: Py<PyAny>,
    warn: Py<PyAny>,
    observer: Option<Py<PyAny>>,
    /// If there is one, source is watched and not rewritten.
    watch: Option<Py<Watch>>,
}

/// One module, compiled as written and as rewritten.
#[pyclass(frozen, module = "unsugar._native")]
pub struct Compiled {
    #[pyo3(get)]
    pub filename: Py<PyString>,
    /// Decoded, with `\n` for every line ending.
    #[pyo3(get)]
    pub source: String,
    pub options: Options,
    pub rewritten: Rewritten,
    #[pyo3(get)]
    pub first_site: u32,
    #[pyo3(get)]
    pub original: Py<PyAny>,
    #[pyo3(get)]
    pub code: Py<PyAny>,
    /// Why the whole module was left as written, though CPython accepts it.
    #[pyo3(get)]
    pub refusal: Option<String>,
}

#[pymethods]
impl Compiled {
    #[getter]
    fn unravelled(&self) -> &str {
        &self.rewritten.code
    }

    #[getter]
    fn runtime_name(&self) -> &str {
        &self.rewritten.runtime_name
    }

    #[getter]
    fn changed(&self) -> bool {
        self.rewritten.changed
    }
}

#[pymethods]
impl Compiler {
    #[new]
    #[pyo3(signature = (
        select, ignore, runtime, *,
        warn, observer=None, watch=None, cell=false, caller_binds=false, keep_asserts=false,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        select: Option<Vec<String>>,
        ignore: Vec<String>,
        runtime: Option<&str>,
        warn: Bound<'_, PyAny>,
        observer: Option<Py<PyAny>>,
        watch: Option<Py<Watch>>,
        cell: bool,
        caller_binds: bool,
        keep_asserts: bool,
    ) -> PyResult<Self> {
        let mut options = Options {
            binding: if caller_binds { Binding::Caller } else { Binding::Import },
            source_map: true,
            cell,
            keep_asserts,
            ..super::options(select, ignore, runtime)?
        };
        if observer.is_some() {
            options.rules = unsugar_report::rules_to_lower(options.rules);
        }
        Ok(Self {
            options,
            compile: warn.py().import("builtins")?.getattr("compile")?.unbind(),
            warn: warn.unbind(),
            observer,
            watch,
        })
    }

    /// Equal for compilers that give the same bytecode; `None` if that must not be kept.
    #[getter]
    fn cache_key(&self) -> Option<String> {
        (self.observer.is_none() && self.watch.is_none()).then(|| format!("{:?}", self.options))
    }

    /// CPython compiles the source as written first, so errors and warnings are its own; with
    /// `again`, it has given those warnings before. `transform(tree, runtime_name)` may edit the tree.
    #[pyo3(signature = (source, filename, *, transform=None, flags=0, again=false))]
    fn compile<'py>(
        &self,
        source: &Bound<'py, PyAny>,
        filename: &Bound<'py, PyString>,
        transform: Option<&Bound<'py, PyAny>>,
        flags: i32,
        again: bool,
    ) -> PyResult<Bound<'py, Compiled>> {
        unsugar_cpython::wait_at_exit();
        admit(source, filename)?;
        let py = source.py();
        let cpython = CPython {
            compile: self.compile.bind(py),
            filename,
            flags: flags | if self.options.cell { ALLOW_TOP_LEVEL_AWAIT } else { 0 },
        };
        let original =
            if again { cpython.compile_quietly(source, 0, 0) } else { cpython.compile(source, 0) }?;
        let mut compiled = Compiled {
            filename: filename.clone().unbind(),
            source: String::new(),
            options: self.options.clone(),
            rewritten: Rewritten::default(),
            first_site: 0,
            code: original.clone().unbind(),
            original: original.unbind(),
            refusal: None,
        };
        if let Err(error) = self.rewrite(source, &cpython, transform, &mut compiled) {
            let is_refusal = error.is_instance_of::<PySyntaxError>(py)
                || error.is_instance_of::<PyRecursionError>(py)
                || error.is_instance_of::<PyMemoryError>(py);
            if !is_refusal {
                return Err(error);
            }
            let cause = error
                .value(py)
                .getattr("msg")
                .unwrap_or_else(|_| error.value(py).clone().into_any());
            let message = format!("the whole file is left as written: {cause}");
            self.warn.call1(py, (message, filename, 1))?;
            compiled.refusal = Some(cause.to_string());
            compiled.rewritten =
                Rewritten { code: compiled.source.clone(), ..Rewritten::default() };
        }
        for (message, line) in locate(&compiled.rewritten.warnings, &compiled.source) {
            self.warn.call1(py, (message, filename, line))?;
        }
        let compiled = Bound::new(py, compiled)?;
        if let Some(observer) = &self.observer {
            observer.call1(py, (&compiled,))?;
        }
        Ok(compiled)
    }

    /// Compiles parts of the trees that `transform` was given, as they are and without warnings.
    fn compile_tree<'py>(
        &self,
        tree: &Bound<'py, PyAny>,
        filename: &Bound<'py, PyString>,
        flags: i32,
    ) -> PyResult<Bound<'py, PyAny>> {
        let cpython = CPython { compile: self.compile.bind(tree.py()), filename, flags };
        cpython.compile_quietly(tree, 0, unsugar::MAX_DEPTH)
    }
}

impl Compiler {
    fn rewrite(
        &self,
        source: &Bound<'_, PyAny>,
        cpython: &CPython,
        transform: Option<&Bound<'_, PyAny>>,
        compiled: &mut Compiled,
    ) -> PyResult<()> {
        let (_, text) = read_source(source, cpython.filename, encoding::decode_compiled)?;
        compiled.source = text.replace("\r\n", "\n").replace('\r', "\n");
        let refused = |error: unsugar::Error| PySyntaxError::new_err(error.message);
        if let Some(watch) = &self.watch {
            let Watched { rewritten, outline, probes } =
                unsugar::watch(&compiled.source, &compiled.options).map_err(refused)?;
            let code = cpython.compile_in_place(&rewritten, &compiled.source, transform)?;
            compiled.code =
                watch.get().with_probes(&code, cpython.filename, outline, probes)?.unbind();
            compiled.rewritten = rewritten;
            return Ok(());
        }
        // No other thread runs between taking the first number and reserving the rest.
        compiled.first_site = NEXT_SITE.load(Ordering::Relaxed);
        compiled.options.first_site = self.observer.as_ref().map(|_| compiled.first_site);
        compiled.rewritten =
            unsugar::rewrite_to_compile(&compiled.source, &compiled.options).map_err(refused)?;
        if self.observer.is_some() {
            NEXT_SITE.fetch_add(compiled.rewritten.sites.len() as u32, Ordering::Relaxed);
        }
        if compiled.rewritten.changed || transform.is_some() {
            compiled.code = cpython
                .compile_in_place(&compiled.rewritten, &compiled.source, transform)?
                .unbind();
        }
        Ok(())
    }
}

/// The built-in `compile`, for one file.
struct CPython<'a, 'py> {
    compile: &'a Bound<'py, PyAny>,
    filename: &'a Bound<'py, PyString>,
    flags: i32,
}

impl<'py> CPython<'_, 'py> {
    fn compile(&self, source: &Bound<'_, PyAny>, flags: i32) -> PyResult<Bound<'py, PyAny>> {
        let source = source.as_unbound();
        self.compile.call1((source, self.filename, "exec", self.flags | flags, true))
    }

    /// Compiles rewritten text with each node at its place in the source.
    fn compile_in_place(
        &self,
        rewritten: &Rewritten,
        source: &str,
        transform: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let tree =
            self.compile_quietly(&PyString::new(self.compile.py(), &rewritten.code), ONLY_AST, 0)?;
        let depth = positions::relocate(&tree, rewritten, source)?;
        if let Some(transform) = transform {
            transform.call1((&tree, &rewritten.runtime_name))?;
        }
        // Up to 3.12 a tree may be only a third as deep as text. The text's depth bounds this.
        self.compile_quietly(&tree, 0, depth)
    }

    /// Without the compiler's warnings, and with room for a tree `depth` deep.
    fn compile_quietly(
        &self,
        source: &Bound<'_, PyAny>,
        flags: i32,
        depth: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = self.compile.py();
        // `catch_warnings` would import a module, and make warnings that were shown once show again.
        let filters = warning_filters(py)?;
        let categories = (py.get_type::<PySyntaxWarning>(), py.get_type::<PyDeprecationWarning>());
        let ignore: Bound<PyTuple> =
            ("ignore", py.None(), categories, py.None(), 0).into_pyobject(py)?;
        filters.insert(0, &ignore)?;
        let result = with_headroom(py, depth + SPARE_DEPTH, || self.compile(source, flags));
        if let Some(index) = filters.iter().position(|filter| filter.is(&ignore)) {
            filters.del_item(index)?;
        }
        result
    }
}

/// The list that the interpreter consults, whether or not `warnings` has been imported.
fn warning_filters(py: Python<'_>) -> PyResult<Bound<'_, PyList>> {
    let module = py.import("sys")?.getattr("modules")?.get_item("warnings");
    let in_module = module.and_then(|module| {
        // From 3.14 the filters may belong to the current context.
        module.call_method0("_get_filters").or_else(|_| module.getattr("filters"))
    });
    Ok(in_module.or_else(|_| py.import("_warnings")?.getattr("filters"))?.cast_into()?)
}
