//! `[tool.unsugar]` in `pyproject.toml`, and how flags win over it.

use crate::diagnostic::Diagnostic;
use crate::exclusions::Exclusions;
use crate::paths::resolve;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use toml::Spanned;
use unsugar::{RuleSet, Style, UnknownRule, Version};

/// The fields of [`Table`].
const KEYS: [&str; 7] =
    ["select", "extend-select", "ignore", "include", "exclude", "style", "target-version"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Table {
    select: Option<Vec<Rules>>,
    extend_select: Vec<Rules>,
    ignore: Vec<Rules>,
    include: Vec<String>,
    exclude: Vec<String>,
    style: Option<Parsed<Style>>,
    target_version: Option<Parsed<Version>>,
}

/// The flags that a project has defaults for. `None` is a flag that was not given.
#[derive(Default)]
pub struct Flags {
    pub select: Option<Vec<String>>,
    pub extend_select: Vec<String>,
    pub ignore: Option<Vec<String>>,
    pub include: Option<Vec<OsString>>,
    pub exclude: Option<Vec<String>>,
    pub style: Option<Style>,
    pub target_version: Option<Version>,
}

/// What the flags and the project say together.
#[derive(Debug)]
pub struct Settings {
    pub rules: RuleSet,
    /// Whether `select` was given in either place.
    has_select: bool,
    /// Packages, and directories.
    pub include: Vec<OsString>,
    pub exclude: Exclusions,
    pub style: Style,
    pub target_version: Option<Version>,
}

impl Settings {
    /// For the project that holds all of `inputs`, or else the current directory.
    pub fn new(flags: Flags, inputs: &[PathBuf]) -> Result<Self, Diagnostic> {
        let here = resolve(Path::new("."));
        let inputs: Vec<_> = inputs.iter().map(|input| resolve(input)).collect();
        let shared = (inputs.iter().take(1).flat_map(|first| first.ancestors()))
            .filter(|directory| inputs.iter().all(|input| input.starts_with(directory)));
        let nearest = (shared.chain(here.ancestors()))
            .find_map(|directory| Project::read(directory).transpose());
        let Project { directory, table } = nearest.transpose()?.unwrap_or_default();

        let from_project = |place: &String| match is_directory(place) {
            true => directory.join(place).into_os_string(),
            false => place.into(),
        };
        Ok(Self {
            rules: rules(&flags, &table).map_err(Diagnostic::error)?,
            has_select: flags.select.is_some() || table.select.is_some(),
            include: (flags.include)
                .unwrap_or_else(|| table.include.iter().map(from_project).collect()),
            exclude: match flags.exclude {
                Some(patterns) => Exclusions::new(patterns, here).map_err(Diagnostic::error)?,
                None => Exclusions::new(table.exclude, directory.clone())
                    .map_err(|error| Diagnostic::error(error).in_file(file_in(&directory)))?,
            },
            style: flags.style.or(table.style.map(|style| style.0)).unwrap_or_default(),
            target_version: flags.target_version.or(table.target_version.map(|target| target.0)),
        })
    }

    /// The rules as `select` and `ignore` alone would give them, with no `select` if none was made.
    pub fn select_and_ignore(&self) -> (Option<Vec<String>>, Vec<String>) {
        let names = |rules: RuleSet| rules.iter().map(|rule| rule.name().to_owned()).collect();
        let default = default_rules();
        match self.has_select || self.rules.iter().any(|rule| !default.contains(rule)) {
            true => (Some(names(self.rules)), Vec::new()),
            false => (None, names(default.without(self.rules))),
        }
    }
}

/// `--select` sets aside all that the project says of rules, and `--ignore` its `ignore`.
fn rules(flags: &Flags, table: &Table) -> Result<RuleSet, UnknownRule> {
    let named = |names: &[String]| RuleSet::select(Some(names), &[]);
    let listed = |list: &[Rules]| list.iter().flat_map(|rules| rules.0.iter()).collect();
    let rules = match &flags.select {
        Some(names) => named(names)?,
        None => {
            let selected = table.select.as_deref().map_or_else(default_rules, listed);
            let ignored = if flags.ignore.is_none() { &table.ignore[..] } else { &[] };
            selected.union(listed(&table.extend_select)).without(listed(ignored))
        }
    };
    let rules = rules.union(named(&flags.extend_select)?);
    Ok(rules.without(named(flags.ignore.as_deref().unwrap_or_default())?))
}

/// The rules that apply where none are selected.
pub fn default_rules() -> RuleSet {
    RuleSet::select::<&str>(None, &[]).expect("no name is given")
}

fn is_directory(place: &str) -> bool {
    matches!(place, "." | "..") || place.contains(std::path::is_separator)
}

#[derive(Default)]
struct Project {
    directory: PathBuf,
    table: Table,
}

impl Project {
    /// `None` if `directory` has no `pyproject.toml` with a `[tool.unsugar]`.
    fn read(directory: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = directory.join("pyproject.toml");
        if !path.is_file() {
            return Ok(None);
        }
        let table = (fs::read(&path).map_err(|error| Diagnostic::io("cannot read it", &error)))
            .and_then(|bytes| parse(&String::from_utf8_lossy(&bytes)))
            .map_err(|error| error.in_file(file_in(directory)))?;
        Ok(table.map(|table| Self { directory: directory.to_owned(), table }))
    }
}

/// The name of a project's file, for a message.
fn file_in(directory: &Path) -> String {
    let directory = directory.strip_prefix(resolve(Path::new("."))).unwrap_or(directory);
    directory.join("pyproject.toml").display().to_string()
}

fn parse(text: &str) -> Result<Option<Table>, Diagnostic> {
    // A file that is not for us may be as broken as it likes.
    if !text.contains("unsugar") {
        return Ok(None);
    }
    let keys = tool_unsugar::<BTreeMap<Spanned<String>, IgnoredAny>>(text)?.unwrap_or_default();
    if let Some(key) = keys.keys().find(|key| !KEYS.contains(&key.get_ref().as_str())) {
        let likeness = |known: &str| strsim::jaro_winkler(key.get_ref(), known);
        let nearest = KEYS.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let message = format!(
            "unknown key {:?} in [tool.unsugar]; did you mean {:?}?",
            key.get_ref(),
            nearest.unwrap_or_default()
        );
        return Err(Diagnostic::error(message).at(text, key.span()));
    }
    tool_unsugar(text)
}

fn tool_unsugar<T: DeserializeOwned>(text: &str) -> Result<Option<T>, Diagnostic> {
    #[derive(Deserialize)]
    struct File<T> {
        tool: Option<Tools<T>>,
    }
    #[derive(Deserialize)]
    struct Tools<T> {
        unsugar: Option<T>,
    }
    let file: File<T> = toml::from_str(text).map_err(|error| {
        Diagnostic::error(error.message()).at(text, error.span().unwrap_or_default())
    })?;
    Ok(file.tool.and_then(|tools| tools.unsugar))
}

/// A rule or a group.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Rules(RuleSet);

impl TryFrom<String> for Rules {
    type Error = UnknownRule;

    fn try_from(name: String) -> Result<Self, UnknownRule> {
        RuleSet::named(&name).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err = String>")]
struct Parsed<T>(T);

impl<T: FromStr<Err = String>> TryFrom<String> for Parsed<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self)
    }
}
