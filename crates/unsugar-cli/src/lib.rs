//! The `unsugar` command.
//!
//! It runs inside a Python interpreter, which it knows only as a [`Host`].

mod args;
pub mod atomic;
mod diagnostic;
pub mod encoding;
mod program;
mod rewrite;
mod rules;
mod terminal;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use diagnostic::Diagnostic;
use std::ffi::OsString;
use unsugar::Version;

pub use args::module_name;
pub use program::{Program, Report, Target, interpreter_flags};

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
    /// `run` or `explain`: the caller starts the program.
    Start(Box<Program>),
}

/// Runs the command. `arguments` are those after the command's own name.
pub fn main(arguments: &[OsString], host: &dyn Host) -> Outcome {
    let arguments = std::iter::once("unsugar".into()).chain(arguments.iter().cloned());
    let command = match Cli::try_parse_from(arguments) {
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

fn dispatch(command: Command, host: &dyn Host) -> Result<Outcome, Diagnostic> {
    match command {
        Command::Run(run) => return Ok(Outcome::Start(Box::new(Program::run(run)?))),
        Command::Explain(explain) => {
            return Ok(Outcome::Start(Box::new(Program::explain(explain)?)));
        }
        Command::Rewrite(arguments) => return rewrite::main(&arguments, host).map(Outcome::Exit),
        Command::Rules { rule } => terminal::print_styled(&rules::describe(rule.as_deref())?)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "unsugar", &mut script);
            terminal::print_source(&script)?;
        }
    }
    Ok(Outcome::Exit(0))
}
