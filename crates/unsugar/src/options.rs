//! What to rewrite, and for which interpreter.

use crate::rule::Group;
use crate::{Rule, RuleSet};
use std::fmt;
use std::str::FromStr;

/// A version of Python 3, by its minor number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub u8);

impl Version {
    pub const OLDEST: Self = Self(8);
    pub const NEWEST: Self = Self(15);
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "3.{}", self.0)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.strip_prefix("3.")
            .and_then(|minor| minor.parse().ok().map(Self))
            .filter(|version| (Self::OLDEST..=Self::NEWEST).contains(version))
            .ok_or_else(|| format!("expected a version from {} to {}", Self::OLDEST, Self::NEWEST))
    }
}

/// How the output gets its runtime.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Binding {
    /// `import unsugar.operator as _op`
    #[default]
    Import,
    /// A prelude of plain Python, which needs no unsugar.
    Standalone,
    /// Nothing: the caller binds [`Rewritten::runtime_name`](crate::Rewritten::runtime_name).
    Caller,
}

/// What the output is written with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// Calls of the runtime, which keep all that a program can see.
    #[default]
    Exact,
    /// The built-ins and the standard library, as the language reference expands each construct.
    /// There is no runtime, so the options and the rule that concern one have no effect.
    Plain,
}

impl FromStr for Style {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "exact" => Ok(Self::Exact),
            "plain" => Ok(Self::Plain),
            _ => Err(format!("expected \"exact\" or \"plain\", not {text:?}")),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Options {
    pub rules: RuleSet,
    pub style: Style,
    /// The interpreter whose behaviour the output keeps, and whose syntax it may use.
    pub target: Version,
    pub binding: Binding,
    /// A module whose functions override the model's.
    pub runtime: Option<String>,
    /// Whether to fill in the source map and the sites.
    pub source_map: bool,
    /// Prints the call at site `n` as `_op.at(first_site + n, _op.contains)(...)`, for a recorder.
    pub first_site: Option<u32>,
    /// The source is a notebook cell: `await` may stand outside a function, and a final
    /// expression stays the last statement, since its value is displayed.
    pub cell: bool,
    /// Leaves each `assert` statement whole, its operands too, for pytest to take apart.
    pub keep_asserts: bool,
    /// Names that the runtime and temporaries must avoid, besides those of the source.
    pub reserved: Vec<String>,
}

impl Options {
    /// Whether the output may call the standard library.
    pub(crate) fn uses_library(&self) -> bool {
        const MINIMAL: RuleSet = Group::Minimal.rules();
        self.style == Style::Plain || self.rules.intersection(MINIMAL) != RuleSet::NONE
    }

    /// Without what has no meaning in their style.
    pub(crate) fn effective(&self) -> Self {
        match self.style {
            Style::Exact => self.clone(),
            Style::Plain => Self {
                rules: self.rules.without(RuleSet::of([Rule::Logic])),
                binding: Binding::Import,
                runtime: None,
                first_site: None,
                ..self.clone()
            },
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: RuleSet::all(),
            style: Style::Exact,
            target: Version(13),
            binding: Binding::Import,
            runtime: None,
            source_map: false,
            first_site: None,
            cell: false,
            keep_asserts: false,
            reserved: Vec::new(),
        }
    }
}
