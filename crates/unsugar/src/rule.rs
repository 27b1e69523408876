//! The registry of rules, and sets of them.

use crate::{Binding, Options};
use std::fmt;

macro_rules! rules {
    ($($variant:ident $name:literal $group:literal $file:literal,)*) => {
        /// One kind of sugar.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $($variant,)*
        }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Rule::$variant => $name,)*
                }
            }

            /// The smallest group that holds the rule.
            pub fn group(self) -> &'static str {
                match self {
                    $(Rule::$variant => $group,)*
                }
            }

            fn markdown(self) -> &'static str {
                match self {
                    $(Rule::$variant => include_str!(concat!("rules/", $file, ".md")),)*
                }
            }
        }
    };
}

rules! {
    Membership "membership" "operators" "membership",
    Not "not" "operators" "not",
    Identity "identity" "operators" "identity",
    Comparison "comparison" "operators" "comparison",
    Binary "binary" "operators" "binary",
    Unary "unary" "operators" "unary",
    Augmented "augmented" "operators" "augmented",
    Attribute "attribute" "operators" "attribute",
    Subscript "subscript" "operators" "subscript",
    Truth "truth" "operators" "truth",
    Chain "chain" "expressions" "chain",
    Boolean "boolean" "expressions" "boolean",
    Conditional "conditional" "expressions" "conditional",
    Walrus "walrus" "expressions" "walrus",
    Display "display" "expressions" "display",
    Fstring "fstring" "expressions" "fstring",
    Lambda "lambda" "expressions" "lambda",
    Comprehension "comprehension" "expressions" "comprehension",
    Assignment "assignment" "statements" "assignment",
    Assert "assert" "statements" "assert",
    For "for" "statements" "for_loop",
    ElseClause "else-clause" "statements" "else_clause",
    With "with" "statements" "with",
    ExceptStar "except-star" "statements" "except_star",
    Match "match" "statements" "match_statement",
    Import "import" "statements" "import",
    Decorator "decorator" "statements" "decorator",
}

impl Rule {
    /// One line on what the rule does.
    pub fn summary(self) -> &'static str {
        self.markdown().lines().next().unwrap_or_default()
    }

    /// The rule's documentation in Markdown, with each example followed by its rewrite.
    pub fn documentation(self) -> String {
        const OPENING: &str = "```python\n";
        let options = Options {
            rules: [self].into_iter().collect(),
            binding: Binding::Caller,
            ..Options::default()
        };
        let mut pieces = self.markdown().split(OPENING);
        let mut page = pieces.next().unwrap_or_default().to_owned();
        for (example, rest) in pieces.filter_map(|piece| piece.split_once("```\n")) {
            let rewritten = crate::rewrite(example, &options)
                .map_or_else(|error| error.message, |rewritten| rewritten.code);
            page.extend([
                OPENING,
                example,
                "```\n\nbecomes\n\n",
                OPENING,
                &rewritten,
                "```\n",
                rest,
            ]);
        }
        page
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is neither a rule nor a group.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule {name:?}; {}", match suggestion {
    Some(close) => format!("did you mean {close:?}?"),
    None => "`unsugar rules` lists them".to_owned(),
})]
pub struct UnknownRule {
    pub name: String,
    pub suggestion: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RuleSet(u32);

impl RuleSet {
    pub const GROUPS: [&str; 3] = ["operators", "expressions", "statements"];

    pub fn all() -> Self {
        Rule::ALL.iter().copied().collect()
    }

    /// The rule or the group of that name.
    pub fn named(name: &str) -> Result<Self, UnknownRule> {
        let selects = |rule: &Rule| {
            name == rule.name()
                || name == rule.group()
                || (name == "expressions" && rule.group() == "operators")
        };
        let found: Self = Self::all().iter().filter(selects).collect();
        if found != Self::default() {
            return Ok(found);
        }
        let suggestion = (Self::all().iter().map(Rule::name))
            .chain(Self::GROUPS)
            .map(|known| (strsim::jaro_winkler(&name.to_lowercase(), known), known))
            .filter(|(similarity, _)| *similarity > 0.75)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, known)| known);
        Err(UnknownRule { name: name.to_owned(), suggestion })
    }

    /// The rules and groups in `select` (every rule for `None`), less those in `ignore`.
    pub fn select<S: AsRef<str>>(select: Option<&[S]>, ignore: &[S]) -> Result<Self, UnknownRule> {
        let union = |names: &[S]| {
            (names.iter()).try_fold(0, |bits, name| Ok(bits | Self::named(name.as_ref())?.0))
        };
        Ok(Self(select.map_or(Ok(Self::all().0), union)? & !union(ignore)?))
    }

    pub fn contains(self, rule: Rule) -> bool {
        self.0 & (1 << rule as u32) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |rule| self.contains(*rule))
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | 1 << rule as u32))
    }
}
