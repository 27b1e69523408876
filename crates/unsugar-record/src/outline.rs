//! A watched file's syntax, as far as its events and their causes need it.

use crate::{Arithmetic, Comparison, Container, Unary};
use smol_str::SmolStr;
use std::ops::Range;

/// An index into [`Outline::nodes`].
pub type NodeId = u32;
/// An index into [`Outline::scopes`]. The module's is 0.
pub type ScopeId = u32;

#[derive(Debug, Default)]
pub struct Outline {
    pub text: String,
    /// Each node comes before those inside it, which are in the order of the source.
    pub nodes: Vec<Node>,
    pub scopes: Vec<Scope>,
}

#[derive(Debug)]
pub struct Node {
    pub kind: Kind,
    /// What it is to its parent.
    pub role: Role,
    pub parent: Option<NodeId>,
    /// The node after the last one inside it.
    pub end: NodeId,
    /// Where it is evaluated.
    pub scope: ScopeId,
    /// In bytes, without parentheses around it. Of a compound statement or a clause, its header.
    pub range: Range<u32>,
    /// The first and the last line of that range.
    pub lines: (u32, u32),
    pub is_parenthesized: bool,
    /// The compiler works it out beforehand.
    pub is_constant: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Module,
    /// The statements of one clause.
    Block,
    Expression,
    Assign,
    Annotated,
    Augmented(Arithmetic),
    Delete,
    Return,
    Raise,
    Assert,
    Import {
        is_lazy: bool,
    },
    ImportStar(SmolStr),
    Break,
    Continue,
    Pass,
    /// A docstring, `global`, `nonlocal` or an import from `__future__`.
    Declaration,
    /// Each `elif` is one too, inside the first.
    If,
    While,
    For,
    /// One context manager. The next of the same statement is in its body.
    With {
        is_async: bool,
    },
    Try,
    Handler,
    Match,
    Case,
    Pattern(Pattern),
    /// With the scope of its body.
    Function(ScopeId),
    Class(ScopeId),
    Lambda(ScopeId),

    Literal,
    /// String literals side by side, and the line on which the first ends.
    JoinedStrings(u32),
    Name(Variable),
    /// Mangled.
    Attribute(SmolStr),
    Subscript,
    Slice,
    Binary(Arithmetic),
    Unary(Unary),
    Not,
    Compare(Box<[Relation]>),
    And,
    Or,
    Conditional,
    Call,
    Starred,
    Display(Container),
    /// What it builds, unless it is a generator expression.
    Comprehension(Option<Container>, ScopeId),
    /// A `for` of a comprehension, with its `if`s.
    Clause {
        is_async: bool,
    },
    FormattedString,
    /// A field of an f-string. For `{x=}`, where its text ends and whether `!r` is implied.
    Field(Option<(u32, bool)>),
    Walrus,
    Yield,
    YieldFrom,
    Await,
    /// Its text matters to the program, or it runs in a frame of its own making.
    Unwatched,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Role {
    Operand,
    Statement,
    Body,
    Else,
    Elif,
    Finally,
    Handler,
    Case,
    Test,
    Target,
    Value,
    Iterable,
    /// Of an attribute or a subscript.
    Object,
    /// Of a subscript or a dict.
    Key,
    /// A slice's start, stop or step: 0, 1 or 2.
    Bound(u8),
    Element,
    Callee,
    Argument,
    Keyword(SmolStr),
    /// After `**`.
    Mapping,
    Decorator,
    Parameter(Parameter),
    /// That of the parameter before it.
    Default,
    /// A name that an import binds: to the module, or to that member of it.
    Imported(SmolStr, Option<SmolStr>),
    /// The message of an `assert`, or the `from` of a `raise`.
    Detail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Positional,
    KeywordOnly,
    /// `*args`
    Rest,
    /// `**kwargs`
    Keywords,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Capture,
    /// How many items it names, and whether it takes more.
    Sequence(u32, bool),
    Mapping,
    Class,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Rich(Comparison),
    In,
    NotIn,
    Is,
    IsNot,
}

impl Relation {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Rich(comparison) => comparison.symbol(),
            Self::In => "in",
            Self::NotIn => "not in",
            Self::Is => "is",
            Self::IsNot => "is not",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Variable {
    pub owner: ScopeId,
    /// Mangled.
    pub name: SmolStr,
    /// There is a built-in of that name.
    pub is_builtin: bool,
}

#[derive(Debug, Default)]
pub struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub node: NodeId,
    /// How many frames lie between its own and that of the statement that it is in. Only a
    /// comprehension has any, and only before 3.12.
    pub frames: u8,
    /// The variables that it shares with functions, in the order of a closure's cells.
    pub shared: Vec<SmolStr>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ScopeKind {
    #[default]
    Module,
    Class,
    Function,
    /// A function that yields or is `async`, which a call does not run.
    Resumable,
    Comprehension,
    Generator,
    /// For types and annotations.
    Other,
}

impl Outline {
    pub fn node(&self, id: NodeId) -> Syntax<'_> {
        Syntax { outline: self, id }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Syntax<'_>> {
        (0..self.nodes.len() as NodeId).map(|id| self.node(id))
    }
}

/// A node, and the way to those around it.
#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    pub outline: &'a Outline,
    pub id: NodeId,
}

impl std::ops::Deref for Syntax<'_> {
    type Target = Node;

    fn deref(&self) -> &Node {
        self.get()
    }
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.outline, other.outline) && self.id == other.id
    }
}

impl<'a> Syntax<'a> {
    pub fn get(self) -> &'a Node {
        &self.outline.nodes[self.id as usize]
    }

    pub fn kind(self) -> &'a Kind {
        &self.get().kind
    }

    pub fn role(self) -> &'a Role {
        &self.get().role
    }

    pub fn line(self) -> u32 {
        self.lines.0
    }

    pub fn text(self) -> &'a str {
        &self.outline.text[self.range.start as usize..self.range.end as usize]
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.outline.node(self.get().parent?))
    }

    /// Itself, and the nodes around it out to the module.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// The same, within its own function, lambda or class body.
    pub fn around(self) -> impl Iterator<Item = Self> {
        self.outwards().take_while(move |it| {
            *it == self || !matches!(it.kind, Kind::Function(_) | Kind::Lambda(_) | Kind::Class(_))
        })
    }

    /// The `for` and `while` statements that have it in their body, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let bodies = self.around().filter(|it| it.role == Role::Body);
        bodies.filter_map(Self::parent).filter(|it| matches!(it.kind, Kind::For | Kind::While))
    }

    pub fn has_parent(self, kind: Kind) -> bool {
        self.parent().is_some_and(|it| it.kind == kind)
    }

    /// The later children of its parent.
    pub fn following(self) -> impl Iterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).filter(move |it| it.id > self.id)
    }

    /// That of a comparison which is no chain.
    pub fn relation(self) -> Option<Relation> {
        match self.kind() {
            Kind::Compare(links) if links.len() == 1 => Some(links[0]),
            _ => None,
        }
    }

    pub fn is_membership(self) -> bool {
        matches!(self.relation(), Some(Relation::In | Relation::NotIn))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |id: NodeId| (id < self.end).then(|| self.outline.node(id));
        std::iter::successors(inside(self.id + 1), move |child| inside(child.end))
    }

    pub fn children_as(self, role: Role) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.role == role)
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.children_as(role).next()
    }

    /// Itself, and all that is inside it.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.id..self.end).map(move |id| self.outline.node(id))
    }

    pub fn holds(self, other: Self) -> bool {
        self.is_in_file_of(other) && (self.id..self.end).contains(&other.id)
    }

    pub fn is_in_file_of(self, other: Self) -> bool {
        std::ptr::eq(self.outline, other.outline)
    }

    pub fn is_statement(self) -> bool {
        matches!(self.role, Role::Statement | Role::Elif | Role::Handler | Role::Case)
    }

    /// The innermost statement, `elif`, `except` or `case` that it is part of.
    pub fn statement(self) -> Self {
        self.outwards().find(|node| node.is_statement()).unwrap_or(self)
    }

    pub fn scope(self) -> &'a Scope {
        &self.outline.scopes[self.get().scope as usize]
    }

    /// The module, function, class or comprehension that opens a scope of its file.
    pub fn scope_node(self, scope: ScopeId) -> Self {
        self.outline.node(self.outline.scopes[scope as usize].node)
    }

    pub fn variable(self) -> Option<&'a Variable> {
        match self.kind() {
            Kind::Name(variable) => Some(variable),
            _ => None,
        }
    }

    /// That of a variable, an attribute, a function or a class.
    pub fn name(self) -> Option<&'a str> {
        match self.kind() {
            Kind::Name(Variable { name, .. }) | Kind::Attribute(name) => Some(name),
            Kind::Function(_) | Kind::Class(_) => self.child(Role::Target)?.name(),
            _ => None,
        }
    }

    /// The scope that it opens.
    pub fn inner_scope(self) -> Option<ScopeId> {
        match self.kind {
            Kind::Module => Some(0),
            Kind::Function(scope)
            | Kind::Class(scope)
            | Kind::Lambda(scope)
            | Kind::Comprehension(_, scope) => Some(scope),
            _ => None,
        }
    }

    pub fn parameters(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| matches!(child.role, Role::Parameter(_)))
    }

    /// That of a parameter.
    pub fn default(self) -> Option<Self> {
        self.parent()?.children_as(Role::Default).find(|it| it.id == self.end)
    }

    /// The names of a function's or a class's decorators, with or without arguments.
    pub fn decorators(self) -> impl Iterator<Item = &'a str> {
        let decorators = self.children_as(Role::Decorator);
        decorators.filter_map(|it| it.child(Role::Callee).unwrap_or(it).name())
    }

    /// Whether the variable or attribute is assigned to here, or may be changed in place.
    pub fn is_written(self) -> bool {
        let whole = self.parent().filter(|_| self.role == Role::Object);
        let is_dropped_call = |method: Self| {
            method.role == Role::Callee
                && method.outwards().nth(2).is_some_and(|it| it.kind == Kind::Expression)
        };
        self.is_target() && !matches!(self.role, Role::Parameter(_))
            || whole.is_some_and(|it| {
                it.kind == Kind::Subscript && it.is_target() || is_dropped_call(it)
            })
    }

    /// Whether it is assigned to or deleted, as a whole or as part of an unpacking.
    pub fn is_target(self) -> bool {
        let whole = self.outwards().find(|node| {
            node.role != Role::Element
                || !node
                    .parent()
                    .is_some_and(|it| matches!(it.kind, Kind::Display(_) | Kind::Starred))
        });
        whole.is_some_and(|it| {
            matches!(it.role, Role::Target | Role::Parameter(_) | Role::Imported(..))
        })
    }

    /// The names, attributes and items that it assigns to or deletes.
    pub fn targets(self) -> Vec<Self> {
        let mut targets = Vec::new();
        let is_target = |node: &Self| matches!(node.role, Role::Target | Role::Imported(..));
        let mut pending: Vec<_> = self.children().filter(is_target).collect();
        pending.reverse();
        while let Some(node) = pending.pop() {
            match node.kind {
                Kind::Display(_) | Kind::Starred | Kind::Pattern(_) => {
                    let start = pending.len();
                    pending.extend(node.children());
                    pending[start..].reverse();
                }
                _ => targets.push(node),
            }
        }
        targets
    }
}
