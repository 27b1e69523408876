//! What `run`, `explain` and `why` start.

use crate::args::{Explain, Invocation, Run, Why};
use crate::diagnostic::Diagnostic;
use crate::settings::{Flags, Settings};
use std::ffi::OsString;
use std::path::PathBuf;
use unsugar_record::Line;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Script,
    Module,
    Code,
}

#[derive(Debug)]
pub struct Program {
    pub settings: Settings,
    pub runtime: Option<String>,
    pub kind: Target,
    /// The script's path, the module's name or the code.
    pub target: OsString,
    pub arguments: Vec<OsString>,
    /// `None` for `run`.
    pub report: Option<Report>,
}

/// The flags of `explain` and `why`.
#[derive(Debug, Default)]
pub struct Report {
    pub is_why: bool,
    pub lines: Vec<Line>,
    pub all: bool,
    pub format: String,
    pub output: Option<PathBuf>,
}

impl Program {
    pub(crate) fn run(run: Run) -> Result<Self, Diagnostic> {
        Ok(Self {
            runtime: run.runtime.module,
            ..Self::new(run.selection.flags(), run.invocation)?
        })
    }

    pub(crate) fn explain(explain: Explain) -> Result<Self, Diagnostic> {
        let report = Report {
            is_why: false,
            lines: explain.line,
            all: explain.all,
            format: explain.delivery.format,
            output: explain.delivery.output,
        };
        Ok(Self {
            report: Some(report),
            ..Self::new(explain.selection.flags(), explain.invocation)?
        })
    }

    pub(crate) fn why(why: Why) -> Result<Self, Diagnostic> {
        let report = Report {
            is_why: true,
            lines: Vec::from_iter(why.line),
            all: why.all,
            format: why.delivery.format,
            output: why.delivery.output,
        };
        Ok(Self { report: Some(report), ..Self::new(Flags::default(), why.invocation)? })
    }

    fn new(selection: Flags, invocation: Invocation) -> Result<Self, Diagnostic> {
        let kind = match (&invocation.module[..], &invocation.code[..]) {
            ([], []) => Target::Script,
            ([], _) => Target::Code,
            _ => Target::Module,
        };
        let mut arguments = [invocation.module, invocation.code, invocation.script].concat();
        let target = arguments.remove(0);
        let script = (kind == Target::Script).then(|| PathBuf::from(&target));
        let flags = Flags {
            include: invocation.include,
            exclude: invocation.exclude.patterns,
            ..selection
        };
        Ok(Self {
            settings: Settings::new(flags, script.as_slice())?,
            runtime: None,
            kind,
            target,
            arguments,
            report: None,
        })
    }
}

/// The options, such as `-O` and `-W error`, that start a `python` command line.
/// `arguments` are those after the interpreter's own name.
pub fn interpreter_flags(arguments: &[OsString]) -> Vec<OsString> {
    let mut flags = Vec::new();
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let Some(letters) = text.strip_prefix('-').filter(|rest| !["", "-"].contains(rest)) else {
            break;
        };
        let value_follows = match letters.find(['c', 'm', 'W', 'X']) {
            _ if letters.starts_with('-') => true,
            Some(index) if letters[index..].starts_with(['c', 'm']) => {
                flags.extend((index > 0).then(|| text[..=index].into()));
                break;
            }
            Some(index) => index + 1 == letters.len(),
            None => false,
        };
        flags.push(argument.clone());
        if value_follows {
            flags.extend(arguments.next().cloned());
        }
    }
    flags
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_end_where_the_program_starts() {
        for (line, expected) in [
            ("/bin/unsugar run -O", ""),
            ("-O -W error -m unsugar -B", "-O -W error"),
            ("-OOm unsugar", "-OO"),
            ("-Wignore:cm -bX dev -munsugar", "-Wignore:cm -bX dev"),
            ("--check-hash-based-pycs never -c x", "--check-hash-based-pycs never"),
            ("-u -- -odd", "-u"),
        ] {
            let arguments: Vec<OsString> = line.split(' ').map(Into::into).collect();
            let flags = interpreter_flags(&arguments).join(" ".as_ref());
            assert_eq!(flags, expected, "{line}");
        }
    }
}
