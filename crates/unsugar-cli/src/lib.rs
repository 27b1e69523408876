//! The `unsugar` command.
//!
//! It runs inside a Python interpreter, which it knows only as a [`Host`].

mod args;
pub mod atomic;
mod backport;
mod diagnostic;
pub mod encoding;
mod exclusions;
mod indentation;
mod paths;
mod program;
mod rewrite;
mod rules;
mod settings;
mod terminal;

use args::{Cli, Command};
use clap::CommandFactory;
use diagnostic::Diagnostic;
use std::ffi::OsString;
use std::path::PathBuf;
use unsugar::Version;

pub use args::module_name;
pub use exclusions::Exclusions;
pub use indentation::dedent;
pub use program::{Program, Report, Target, interpreter_flags};
pub use settings::{Flags, Settings, default_rules};
pub use terminal::escape;

/// The exit status for bad input or usage.
const FAILURE: i32 = 2;

/// What the command needs from the interpreter.
pub trait Host: Sync {
    fn version(&self) -> Version;

    /// Decodes with Python's codec of that name. The error is a message for the user.
    fn decode(&self, bytes: &[u8], encoding: &str) -> Result<String, String>;
}

pub enum Outcome {
    Exit(i32),
    /// `run`, `explain` or `why`: the caller starts the program.
    Start(Box<Program>),
}

/// Runs the command. `arguments` are those after the command's own name.
pub fn main(arguments: &[OsString], host: &dyn Host) -> Outcome {
    let command = match Cli::read(arguments) {
        Ok(cli) => cli.command,
        Err(usage) => {
            let _ = usage.print();
            return Outcome::Exit(usage.exit_code());
        }
    };
    dispatch(command, host).unwrap_or_else(|error| {
        error.print();
        Outcome::Exit(FAILURE)
    })
}

/// The settings of the project that holds `directory`, under another tool's flags.
/// The error is a message for the user.
pub fn settings(flags: Flags, directory: PathBuf) -> Result<Settings, String> {
    (Settings::new(flags, &[directory]))
        .map_err(|error| anstream::adapter::strip_str(error.to_string().trim_end()).to_string())
}

fn dispatch(command: Command, host: &dyn Host) -> Result<Outcome, Diagnostic> {
    match command {
        Command::Run(run) => return Ok(Outcome::Start(Box::new(Program::run(run)?))),
        Command::Explain(explain) => {
            return Ok(Outcome::Start(Box::new(Program::explain(explain)?)));
        }
        Command::Why(why) => return Ok(Outcome::Start(Box::new(Program::why(why)?))),
        Command::Rewrite(arguments) => return rewrite::main(&arguments, host).map(Outcome::Exit),
        Command::Backport(arguments) => return backport::main(&arguments, host).map(Outcome::Exit),
        Command::Rules { rule } => terminal::print_styled(&rules::describe(rule.as_deref())?)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "unsugar", &mut script);
            terminal::print_source(&script)?;
        }
    }
    Ok(Outcome::Exit(0))
}
