//! The output before it is printed: pieces of the source, joined by templates.

use crate::Rule;
use ruff_python_ast::{BoolOp, Expr, UnaryOp};
use ruff_text_size::{Ranged, TextRange, TextSize};
use unsugar_record::Function;

/// An expression, or one line of a statement.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Code<'a> {
    pub kind: Kind<'a>,
    /// The source that it is, or stands for.
    pub range: TextRange,
    /// The user's expression whose value it has, if there is one. Otherwise it is empty.
    pub written: TextRange,
    pub precedence: Precedence,
    pub effect: Effect,
    /// Evaluating it again within the statement gives the same object, and does nothing else.
    pub repeatable: bool,
    /// How many generated brackets nest in it.
    pub depth: u8,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Kind<'a> {
    /// The source text of the range.
    Source,
    /// The same with pieces replaced, in source order. Tracebacks show it from `origin` on.
    Patched {
        edits: &'a [Edit<'a>],
        origin: TextSize,
    },
    /// A name or a literal.
    Text(&'a str),
    /// A temporary that holds a bool, so that testing it runs none of the user's code.
    Flag(&'a str),
    /// Text that needs no escapes, as a string literal.
    Quoted(&'a str),
    /// Python in which each `{}` takes the next of `holes`.
    Template(&'a Template<'a>),
    /// Something of the runtime's, by name.
    Runtime(Rule, Export),
    Call(&'a Call<'a>),
    /// Comma-separated items.
    List(&'a [Code<'a>]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edit<'a> {
    pub range: TextRange,
    pub code: Code<'a>,
}

#[derive(Debug)]
pub(crate) struct Template<'a> {
    pub rule: Rule,
    pub text: &'static str,
    pub holes: &'a [Code<'a>],
}

/// What generated code reaches through the runtime, since a program may shadow any built-in.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Export {
    Function(Function),
    AssertionError,
    BaseException,
    StopAsyncIteration,
}

impl Export {
    pub fn name(self) -> &'static str {
        match self {
            Self::Function(function) => function.name(),
            Self::AssertionError => "AssertionError",
            Self::BaseException => "BaseException",
            Self::StopAsyncIteration => "StopAsyncIteration",
        }
    }
}

/// A call of a runtime function.
#[derive(Debug)]
pub(crate) struct Call<'a> {
    pub rule: Rule,
    pub function: Function,
    /// In plain style, what is called in its place.
    pub counterpart: Option<&'a str>,
    /// In the order of the function's parameters.
    pub arguments: &'a [Code<'a>],
    /// The parameters' names, if the last argument has to be evaluated first.
    pub keywords: Option<&'static [&'static str]>,
    /// Whether the user wrote this operation, so that `explain` may show it.
    pub is_site: bool,
    pub within: Option<(Rule, TextRange)>,
}

/// How tightly an expression binds, as far as the rules need to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    /// Needs parentheses to be an argument: a bare tuple, `yield`, `:=`.
    Bare,
    Conditional,
    Or,
    And,
    Not,
    Comparison,
    Arithmetic,
    Primary,
}

impl Precedence {
    pub fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Tuple(tuple) if !tuple.parenthesized => Self::Bare,
            Expr::Generator(generator) if !generator.parenthesized => Self::Bare,
            Expr::Yield(_) | Expr::YieldFrom(_) | Expr::Named(_) => Self::Bare,
            Expr::Lambda(_) | Expr::If(_) => Self::Conditional,
            Expr::BoolOp(boolean) if boolean.op == BoolOp::Or => Self::Or,
            Expr::BoolOp(_) => Self::And,
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => Self::Not,
            Expr::Compare(_) => Self::Comparison,
            // A number is here because `1.real` does not parse.
            Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Await(_) | Expr::NumberLiteral(_) => {
                Self::Arithmetic
            }
            _ => Self::Primary,
        }
    }
}

/// The most that evaluating an expression can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// Nothing, and nothing in the statement can change its value.
    None,
    /// It reads variables that are surely bound, but that other code may rebind.
    Reads,
    /// It reads variables that may be unbound.
    MayFail,
    Any,
}

impl<'a> Code<'a> {
    pub fn source(range: TextRange) -> Self {
        Self {
            kind: Kind::Source,
            range,
            written: TextRange::default(),
            precedence: Precedence::Primary,
            effect: Effect::Any,
            repeatable: false,
            depth: 0,
        }
    }

    /// A literal, or the name of a temporary.
    pub fn text(text: &'a str) -> Self {
        Self::inert(Kind::Text(text))
    }

    pub fn flag(name: &'a str) -> Self {
        Self::inert(Kind::Flag(name))
    }

    pub fn quoted(text: &'a str) -> Self {
        Self::inert(Kind::Quoted(text))
    }

    fn inert(kind: Kind<'a>) -> Self {
        Self { kind, effect: Effect::None, repeatable: true, ..Self::source(TextRange::default()) }
    }

    pub fn binding(self, precedence: Precedence) -> Self {
        Self { precedence, ..self }
    }

    /// The same, as the value of the user's expression at `node`.
    pub fn written_at(self, node: impl Ranged) -> Self {
        Self { written: node.range(), ..self }
    }

    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub fn is_source_of(&self, node: impl Ranged) -> bool {
        matches!(self.kind, Kind::Source) && self.range == node.range()
    }

    /// Whether it is source text, with or without edits.
    pub fn is_kept(&self) -> bool {
        matches!(self.kind, Kind::Source | Kind::Patched { .. })
    }

    /// The rule that generated it, or the first generated part of it.
    pub fn rule(&self) -> Option<Rule> {
        match self.kind {
            Kind::Template(template) => Some(template.rule),
            Kind::Runtime(rule, _) => Some(rule),
            Kind::Call(call) => Some(call.rule),
            Kind::Patched { edits, .. } => edits.iter().find_map(|edit| edit.code.rule()),
            _ => None,
        }
    }

    /// Whether it can be evaluated at any point of the statement, any number of times.
    pub fn is_stable(&self) -> bool {
        self.repeatable && self.effect == Effect::None
    }

    /// Whether no program can tell which of the two was evaluated first.
    pub fn commutes_with(&self, other: &Self) -> bool {
        let (least, most) = (self.effect.min(other.effect), self.effect.max(other.effect));
        least == Effect::None || (least == Effect::Reads && most <= Effect::MayFail)
    }
}

/// One entry of a block of statements.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Line<'a> {
    /// The blank lines and comments above the source statement or clause that starts here.
    Lead(TextSize),
    Simple(Simple<'a>),
    Clause(&'a Clause<'a>),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Simple<'a> {
    pub code: Code<'a>,
    pub role: Role,
    /// The end of the source statement whose trailing comment this line takes.
    pub tail: Option<TextSize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// A declaration, which does nothing when it runs.
    Inert,
    /// The `del` of temporaries, where their statement ends.
    Release,
    /// It cannot fail, and stands for no step of the source.
    Bookkeeping,
    Jump(Jump),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Jump {
    Return,
    Raise,
    Break,
    Continue,
}

/// A header and its block. `if` and its `else` are two clauses.
#[derive(Debug)]
pub(crate) struct Clause<'a> {
    pub kind: ClauseKind,
    pub header: Code<'a>,
    /// That of an `if`, `elif` or `while`, where a rule may go on to take the clause apart.
    pub test: Option<&'a Code<'a>>,
    /// The end of the source header whose trailing comment and indentation this clause takes.
    pub colon: Option<TextSize>,
    pub body: &'a [Line<'a>],
    pub nesting: Nesting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClauseKind {
    If,
    Elif,
    /// That of an `if` or a loop.
    Else,
    Match,
    Case,
    /// A generated `if` that stands for no step of the source.
    FlagTest,
    Loop,
    /// A `with` of that many items.
    With(u16),
    Try,
    Except,
    TryElse,
    Finally,
    Definition,
    /// Not a clause: the body is the lines of one statement, and the header all of its text.
    Untouched,
}

impl Clause<'_> {
    /// The source's header, if the clause stands for one.
    pub fn source(&self) -> Option<TextRange> {
        self.colon.map(TextRange::empty)
    }
}

impl Line<'_> {
    pub fn is_jump(&self) -> bool {
        matches!(self, Line::Simple(Simple { role: Role::Jump(_), .. }))
    }
}

/// CPython allows 20 nested blocks, of which a generator may need one for itself.
pub(crate) const MAX_BLOCKS: u16 = 19;

/// How deep a block goes, by the two measures that CPython limits.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Nesting {
    pub indents: u16,
    /// The compiler's "statically nested blocks", which start again in each function and class.
    pub blocks: u16,
}

impl Nesting {
    pub fn fits(self, limit: Self) -> bool {
        self.indents <= limit.indents && self.blocks <= limit.blocks
    }

    pub fn max(self, other: Self) -> Self {
        Self { indents: self.indents.max(other.indents), blocks: self.blocks.max(other.blocks) }
    }

    pub fn of(lines: &[Line<'_>]) -> Self {
        let mut deepest = Self::default();
        // A `try` is read backwards, since what follows a clause decides how deep it is.
        let (mut finally, mut handlers) = (0, 0);
        for line in lines.iter().rev() {
            let Line::Clause(clause) = line else { continue };
            let inner = clause.nesting.blocks;
            let blocks = match clause.kind {
                ClauseKind::Loop => inner + 1,
                ClauseKind::With(items) => inner + items,
                ClauseKind::Finally => {
                    finally = 1;
                    inner + 1
                }
                ClauseKind::TryElse => inner + finally,
                ClauseKind::Except => {
                    handlers = 1;
                    inner + finally + 2
                }
                ClauseKind::Try => {
                    inner + std::mem::take(&mut finally) + std::mem::take(&mut handlers)
                }
                // Passed on only so that the statement around a generated `def` sees the excess.
                ClauseKind::Definition => {
                    if inner > MAX_BLOCKS {
                        inner
                    } else {
                        0
                    }
                }
                _ => inner,
            };
            deepest.blocks = deepest.blocks.max(blocks);
            let indent = u16::from(clause.kind != ClauseKind::Untouched);
            deepest.indents = deepest.indents.max(clause.nesting.indents + indent);
        }
        deepest
    }
}
