//! The registry of rules, and sets of them.

use crate::{Options, Style};
use std::fmt;

macro_rules! rules {
    ($($variant:ident $name:literal $group:ident $file:literal,)*) => {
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

            const fn smallest_group(self) -> Group {
                match self {
                    $(Rule::$variant => Group::$group,)*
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
    Membership "membership" Operators "membership",
    Not "not" Operators "not",
    Identity "identity" Operators "identity",
    Comparison "comparison" Operators "comparison",
    Binary "binary" Operators "binary",
    Unary "unary" Operators "unary",
    Augmented "augmented" Operators "augmented",
    Attribute "attribute" Operators "attribute",
    Subscript "subscript" Operators "subscript",
    Truth "truth" Operators "truth",
    Chain "chain" Expressions "chain",
    Boolean "boolean" Expressions "boolean",
    Conditional "conditional" Expressions "conditional",
    Walrus "walrus" Expressions "walrus",
    Display "display" Expressions "display",
    Fstring "fstring" Expressions "fstring",
    Lambda "lambda" Expressions "lambda",
    Comprehension "comprehension" Expressions "comprehension",
    Assignment "assignment" Statements "assignment",
    Assert "assert" Statements "assert",
    For "for" Statements "for_loop",
    ElseClause "else-clause" Statements "else_clause",
    With "with" Statements "with",
    ExceptStar "except-star" Statements "except_star",
    Match "match" Statements "match_statement",
    Import "import" Statements "import",
    Decorator "decorator" Statements "decorator",
    Logic "logic" OptIn "logic",
    Class "class" Minimal "class",
    Await "await" Minimal "await_expression",
    Finally "finally" Minimal "finally",
    RaiseFrom "raise-from" Minimal "raise_from",
    Break "break" Minimal "break_statement",
    If "if" Minimal "if_statement",
    Global "global" Minimal "global",
    Pass "pass" Minimal "pass",
    Literal "literal" Minimal "literal",
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    Operators,
    /// It also selects the operators.
    Expressions,
    Statements,
    /// It takes the default rules' core apart, and is opt-in.
    Minimal,
    /// Each of its rules is selected by its own name.
    OptIn,
}

impl Group {
    const SELECTABLE: [Self; 4] =
        [Self::Operators, Self::Expressions, Self::Statements, Self::Minimal];

    fn name(self) -> &'static str {
        match self {
            Self::Minimal => "minimal",
            Self::OptIn => "opt-in",
            _ => RuleSet::GROUPS[self as usize],
        }
    }

    pub(crate) const fn rules(self) -> RuleSet {
        let (mut bits, mut index) = (0, 0);
        while index < Rule::ALL.len() {
            let own = Rule::ALL[index].smallest_group();
            if own as u8 == self as u8
                || matches!((self, own), (Self::Expressions, Self::Operators))
            {
                bits |= 1 << index;
            }
            index += 1;
        }
        RuleSet(bits)
    }
}

impl Rule {
    /// The smallest group that holds the rule.
    pub fn group(self) -> &'static str {
        self.smallest_group().name()
    }

    /// One line on what the rule does.
    pub fn summary(self) -> &'static str {
        self.markdown().lines().next().unwrap_or_default()
    }

    /// The rule's documentation in Markdown, with each example followed by its rewrite in each style.
    pub fn documentation(self) -> String {
        const OPENING: &str = "```python\n";
        let mut pieces = self.markdown().split(OPENING);
        let mut page = pieces.next().unwrap_or_default().to_owned();
        for (example, rest) in pieces.filter_map(|piece| piece.split_once("```\n")) {
            let [exact, plain] = [Style::Exact, Style::Plain].map(|it| self.rewritten(example, it));
            let becomes = if exact == plain { "becomes, in either style," } else { "becomes" };
            page.extend([OPENING, example, "```\n\n", becomes, "\n\n", OPENING, &exact, "```\n"]);
            if plain != exact && plain != example {
                page.extend(["\nor, in plain style,\n\n", OPENING, &plain, "```\n"]);
            }
            page += rest;
        }
        page
    }

    /// `example` under this rule alone, without the line that binds the runtime.
    fn rewritten(self, example: &str, style: Style) -> String {
        let options = Options { rules: RuleSet::of([self]), style, ..Options::default() };
        let code =
            crate::rewrite(example, &options).map_or_else(|error| error.message, |it| it.code);
        code.trim_start_matches("import unsugar.operator as _op").trim_start().to_owned()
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
pub struct RuleSet(u64);

const _: () = assert!(Rule::ALL.len() <= u64::BITS as usize);

impl RuleSet {
    /// The groups of the default rules.
    pub const GROUPS: [&str; 3] = ["operators", "expressions", "statements"];

    pub(crate) const NONE: Self = Self(0);

    /// The default rules. Those of any other group have to be asked for.
    pub fn all() -> Self {
        Group::Expressions.rules().union(Group::Statements.rules())
    }

    /// Every name that [`Self::named`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Rule::ALL.iter().map(|rule| rule.name()).chain(Group::SELECTABLE.map(Group::name))
    }

    /// The rule or the group of that name.
    pub fn named(name: &str) -> Result<Self, UnknownRule> {
        if let Some(group) = Group::SELECTABLE.iter().find(|group| group.name() == name) {
            return Ok(group.rules());
        }
        if let Some(rule) = Rule::ALL.iter().find(|rule| rule.name() == name) {
            return Ok(Self::of([*rule]));
        }
        let suggestion = Self::names()
            .map(|known| (strsim::jaro_winkler(&name.to_lowercase(), known), known))
            .filter(|(similarity, _)| *similarity > 0.75)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, known)| known);
        Err(UnknownRule { name: name.to_owned(), suggestion })
    }

    /// The rules and groups in `select` (the default ones for `None`), less those in `ignore`.
    pub fn select<S: AsRef<str>>(select: Option<&[S]>, ignore: &[S]) -> Result<Self, UnknownRule> {
        let named = |names: &[S]| {
            names
                .iter()
                .try_fold(Self::NONE, |rules, name| Ok(rules.union(Self::named(name.as_ref())?)))
        };
        Ok(select.map_or(Ok(Self::all()), named)?.without(named(ignore)?))
    }

    pub(crate) fn of(rules: impl IntoIterator<Item = Rule>) -> Self {
        rules.into_iter().collect()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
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
