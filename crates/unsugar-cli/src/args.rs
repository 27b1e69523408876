//! The command line.

use crate::settings::Flags;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueHint};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use unsugar::{RuleSet, Style, Version};
use unsugar_record::Line;

/// Rewrite Python's syntactic sugar into the plain calls it stands for.
#[derive(Parser)]
#[command(
    name = "unsugar",
    version,
    after_help = "\
Examples:
  unsugar rewrite -c 'a in b'          Show what an expression stands for
  unsugar explain -c '1 in [0, 1.0]'   Show how Python found the answer
  unsugar run script.py                Run a script without its sugar
  unsugar rules                        List the kinds of sugar

[tool.unsugar] in the nearest pyproject.toml gives defaults for the flags."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

impl Cli {
    /// `arguments` are those after the command's own name.
    pub fn read(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let mut line = [&["unsugar".into()], arguments].concat();
        // After `-mNAME` or `-cCODE`, clap would go on to take the program's options for ours.
        let joined = line.iter().enumerate().find_map(|(index, argument)| {
            let (switch, value) = argument.to_str()?.split_at_checked(2)?;
            let parts = [switch, value.strip_prefix('=').unwrap_or(value)].map(OsString::from);
            matches!(switch, "-m" | "-c").then_some((index, parts, value.is_empty()))
        });
        let lacks_program = |start: &[OsString]| {
            let error = Self::try_parse_from(start).err().map(|error| error.kind());
            error == Some(ErrorKind::MissingRequiredArgument) && !start.contains(&"--".into())
        };
        if let Some((index, parts, false)) = joined
            && lacks_program(&line[..index])
        {
            line.splice(index..=index, parts);
        }
        Self::try_parse_from(line)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program and say why it raised, or why a value is what it is
    Why(Why),
    /// Rewrite source without running it
    Rewrite(Rewrite),
    /// Run a program rewritten, as `python` would run it
    Run(Run),
    /// Run a program and show how each operator found its answer
    Explain(Explain),
    /// Turn today's Python into code that an older one runs
    Backport(Backport),
    /// List the rules, or show one with examples
    #[command(after_help = "Examples:\n  unsugar rules\n  unsugar rules membership")]
    Rules {
        /// A rule, or a group of them
        #[arg(value_parser = RuleName, hide_possible_values = true)]
        rule: Option<String>,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Examples:\n  source <(unsugar completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Selection {
    /// Apply only these rules or groups [default: every rule]
    #[arg(long, value_name = "RULE,...", value_delimiter = ',')]
    #[arg(value_parser = RuleName, hide_possible_values = true)]
    select: Option<Vec<String>>,
    /// Apply these rules or groups as well
    #[arg(long, value_name = "RULE,...", value_delimiter = ',')]
    #[arg(value_parser = RuleName, hide_possible_values = true)]
    extend_select: Vec<String>,
    /// Leave out these rules or groups
    #[arg(long, value_name = "RULE,...", value_delimiter = ',')]
    #[arg(value_parser = RuleName, hide_possible_values = true)]
    ignore: Option<Vec<String>>,
}

impl Selection {
    pub fn flags(&self) -> Flags {
        Flags {
            select: self.select.clone(),
            extend_select: self.extend_select.clone(),
            ignore: self.ignore.clone(),
            ..Flags::default()
        }
    }
}

#[derive(Args)]
pub struct Exclude {
    /// Leave these modules, files or directories as written; `*` is a wildcard
    #[arg(id = "exclude", long, value_name = "PATTERN,...", value_delimiter = ',')]
    pub patterns: Option<Vec<String>>,
}

#[derive(Args)]
pub struct Runtime {
    /// Call this module's functions in place of the model's
    #[arg(id = "runtime", long, value_name = "MODULE", value_parser = module_name)]
    pub module: Option<String>,
}

/// What to read, and where the result goes.
#[derive(Args)]
#[command(group(ArgGroup::new("input").required(true).args(["paths", "code"])))]
#[command(group(ArgGroup::new("mode").args(["out", "diff", "check"])))]
pub struct Files {
    /// Files or directories; `-` is standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Take this text as the input
    #[arg(short = 'c', allow_hyphen_values = true, conflicts_with = "out")]
    pub code: Option<String>,
    #[command(flatten)]
    pub exclude: Exclude,
    /// Mirror the input into this directory, other files included
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Print the changes as a unified diff
    #[arg(long)]
    pub diff: bool,
    /// Only name the files that would change
    #[arg(long)]
    pub check: bool,
    /// How many files to work on at once [default: one per core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl Files {
    pub fn are_many(&self) -> bool {
        self.paths.len() > 1 || self.paths.iter().any(|path| path.is_dir())
    }

    pub fn only_looking(&self) -> bool {
        self.check || self.diff
    }
}

#[derive(Args)]
#[command(override_usage = "unsugar rewrite [OPTIONS] (PATH... | - | -c CODE)")]
#[command(after_help = "\
Exit status: 0; 1 if --check or --diff found sugar; 2 for bad input or usage.

Examples:
  unsugar rewrite -c 'a in b'
  unsugar rewrite --select membership,for deck.py
  unsugar rewrite --style plain --extend-select minimal lesson.py
  unsugar rewrite src --out build
  unsugar rewrite --select match --standalone --target-version 3.8 app.py")]
pub struct Rewrite {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub runtime: Runtime,
    #[command(flatten)]
    pub files: Files,
    /// Call unsugar's runtime, or only the built-ins and the standard library [default: exact]
    #[arg(long, value_parser = PossibleValuesParser::new(["exact", "plain"]).try_map(|it| it.parse::<Style>()))]
    pub style: Option<Style>,
    /// Give code that runs without unsugar
    #[arg(long)]
    pub standalone: bool,
    /// The Python that will run the output [default: this one]
    #[arg(long, value_name = "3.N")]
    pub target_version: Option<Version>,
    /// Write a Source Map v3 for the one input file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["diff", "check"])]
    pub source_map: Option<PathBuf>,
}

#[derive(Args)]
#[command(
    override_usage = "unsugar backport --target-version 3.N [OPTIONS] (PATH... | WHEEL | - | -c CODE)"
)]
#[command(after_help = "\
Exit status: 0; 1 if --check or --diff found something to change; 2 for bad input or usage,
or if the output would not compile on the target.

Examples:
  unsugar backport --target-version 3.9 -c 'def first[T](xs: list[T]) -> T | None: ...'
  unsugar backport --target-version 3.9 src --out build
  unsugar backport --target-version 3.9 dist/shop-1.0-py3-none-any.whl --out backported")]
pub struct Backport {
    /// The oldest Python that will run the output [default: the project's]
    #[arg(long, value_name = "3.N")]
    pub target_version: Option<Version>,
    #[command(flatten)]
    pub files: Files,
    /// Write the helpers once, as this module, and import them from there
    #[arg(long, value_name = "MODULE", value_parser = module_name)]
    pub helpers: Option<String>,
}

/// As with `python`, everything after the script, module or code is the program's.
#[derive(Args)]
#[command(group(ArgGroup::new("program").required(true).multiple(true)))]
pub struct Invocation {
    /// Also take in these packages, or everything under these directories
    #[arg(long, value_name = "PACKAGE,...", value_delimiter = ',')]
    pub include: Option<Vec<OsString>>,
    #[command(flatten)]
    pub exclude: Exclude,
    /// Run a module
    #[arg(short = 'm', group = "program", num_args = 1.., allow_hyphen_values = true)]
    pub module: Vec<OsString>,
    /// Run this text
    #[arg(short = 'c', group = "program", num_args = 1.., allow_hyphen_values = true)]
    #[arg(conflicts_with = "module")]
    pub code: Vec<OsString>,
    /// The script, or `-` for standard input, and its arguments
    #[arg(group = "program", trailing_var_arg = true, value_hint = ValueHint::FilePath)]
    pub script: Vec<OsString>,
}

#[derive(Args)]
#[command(override_usage = "unsugar run [OPTIONS] (SCRIPT | -m MODULE | -c CODE) [ARG...]")]
#[command(after_help = "\
Options go before the program; what follows it is the program's own.

Examples:
  unsugar run script.py --verbose
  unsugar run --select membership --include shop -m unittest
  unsugar run --runtime profiler script.py")]
pub struct Run {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub runtime: Runtime,
    #[command(flatten)]
    pub invocation: Invocation,
}

#[derive(Args)]
#[command(override_usage = "unsugar explain [OPTIONS] (SCRIPT | -m MODULE | -c CODE) [ARG...]")]
#[command(after_help = "\
Options go before the program; what follows it is the program's own.

Examples:
  unsugar explain -c '\"p\" in \"python\" == True'
  unsugar explain --line 7 deck.py
  unsugar explain --format html --output deck.html deck.py")]
pub struct Explain {
    #[command(flatten)]
    pub selection: Selection,
    /// Show every operation on this line, and no others
    #[arg(long, value_name = "[FILE:]N", value_delimiter = ',')]
    pub line: Vec<Line>,
    /// Show every operation, the unsurprising ones too
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub delivery: Delivery,
    #[command(flatten)]
    pub invocation: Invocation,
}

#[derive(Args)]
#[command(override_usage = "unsugar why [OPTIONS] (SCRIPT | -m MODULE | -c CODE) [ARG...]")]
#[command(after_help = "\
Without --line, the question is the exception that ends the program, or else the last thing printed.
The project's own modules are recorded unasked. Options go before the program.

Examples:
  unsugar why cinema.py
  unsugar why --line shop/cart.py:12 -m shop
  unsugar why -c 'rows = [[]] * 2; rows[0].append(1); print(rows)'")]
pub struct Why {
    /// Ask about the last run of this line, or why it never ran
    #[arg(long, value_name = "[FILE:]N")]
    pub line: Option<Line>,
    /// Show every cause and the whole history
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub delivery: Delivery,
    #[command(flatten)]
    pub invocation: Invocation,
}

#[derive(Args)]
pub struct Delivery {
    /// The form of the report
    #[arg(long, default_value = "text", value_parser = ["text", "json", "html"])]
    pub format: String,
    /// Write the report here, not after the program's own output
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// Accepts a dotted name, such as `shop.queries`.
pub fn module_name(name: &str) -> Result<String, String> {
    let is_word = |part: &str| part.chars().all(|c| c.is_alphanumeric() || c == '_');
    if name.ends_with(".py") || !name.split('.').all(|part| !part.is_empty() && is_word(part)) {
        return Err("expected the name of a module, as `import` takes it".to_owned());
    }
    Ok(name.to_owned())
}

/// Offers the rules for completion, and leaves it to [`RuleSet`] to refuse a misspelt one.
#[derive(Clone)]
struct RuleName;

impl TypedValueParser for RuleName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let name = StringValueParser::new().parse_ref(command, argument, value)?;
        Ok(name.trim().to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(RuleSet::names().map(Into::into)))
    }
}
