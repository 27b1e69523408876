//! The `unsugar` command.

use super::Interpreter;
use pyo3::prelude::*;
use std::ffi::OsString;
use unsugar_cli::{Outcome, Target};

/// What `run` or `explain` was asked to start.
#[pyclass(frozen, get_all, module = "unsugar._native")]
pub struct Program {
    select: Option<Vec<String>>,
    ignore: Vec<String>,
    runtime: Option<String>,
    include: Vec<String>,
    kind: &'static str,
    target: OsString,
    arguments: Vec<OsString>,
    explain: bool,
    line: Vec<u32>,
    all: bool,
    format: String,
    output: Option<OsString>,
}

#[derive(IntoPyObject)]
#[expect(clippy::large_enum_variant, reason = "there is one in a process")]
pub enum Request {
    Exit(i32),
    Start(Program),
}

/// Carries out a command line and gives its exit status, or gives the program to start.
#[pyfunction]
pub fn command(py: Python<'_>, arguments: Vec<OsString>) -> Request {
    let program = match py.detach(|| unsugar_cli::main(&arguments, &Interpreter)) {
        Outcome::Exit(status) => return Request::Exit(status),
        Outcome::Start(program) => *program,
    };
    let explain = program.report.is_some();
    let report = program.report.unwrap_or_default();
    Request::Start(Program {
        select: program.select,
        ignore: program.ignore,
        runtime: program.runtime,
        include: program.include,
        kind: match program.kind {
            Target::Script => "script",
            Target::Module => "module",
            Target::Code => "code",
        },
        target: program.target,
        arguments: program.arguments,
        explain,
        line: report.lines,
        all: report.all,
        format: report.format,
        output: report.output.map(Into::into),
    })
}

/// The interpreter's own options at the start of `sys.orig_argv[1:]`.
#[pyfunction]
pub fn interpreter_flags(arguments: Vec<OsString>) -> Vec<OsString> {
    unsugar_cli::interpreter_flags(&arguments)
}
