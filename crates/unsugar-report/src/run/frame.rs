//! One run of a module, a class body, a function or a generator expression.

use super::{At, FrameFacts, FrameId, NONE, Run};
use unsugar_record::outline::{Kind, Role, ScopeKind, Syntax};
use unsugar_record::{Definition, Detail, File, Module, Moment};

#[derive(Clone, Copy)]
pub(crate) struct Frame<'t> {
    pub(super) run: &'t Run<'t>,
    pub id: FrameId,
}

impl PartialEq for Frame<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Frame<'t> {
    pub(super) fn facts(self) -> &'t FrameFacts {
        &self.run.frames[self.id as usize]
    }

    pub fn file(self) -> &'t File {
        &self.run.files[self.facts().file as usize]
    }

    pub fn namespace(self) -> usize {
        self.file().namespace.unwrap_or_default()
    }

    /// The module, `class`, `def`, lambda or generator expression.
    pub fn node(self) -> Syntax<'t> {
        let outline = &self.file().outline;
        outline.node(outline.scopes[self.facts().scope as usize].node)
    }

    pub fn kind(self) -> ScopeKind {
        self.file().outline.scopes[self.facts().scope as usize].kind
    }

    pub fn is_function(self) -> bool {
        matches!(self.kind(), ScopeKind::Function | ScopeKind::Resumable)
    }

    pub fn name(self) -> &'t str {
        self.node().name().unwrap_or(if self.is_function() { "lambda" } else { "" })
    }

    /// The `class` statement that a method is written in.
    pub fn class(self) -> Option<Syntax<'t>> {
        self.node().parent()?.parent().filter(|it| matches!(it.kind, Kind::Class(_)))
    }

    /// `` `Cart.add` ``
    pub fn title(self) -> String {
        match (self.class().and_then(Syntax::name), self.node().name()) {
            (Some(class), Some(name)) => format!("`{class}.{name}`"),
            (_, Some(name)) => format!("`{name}`"),
            _ if self.is_function() => "the lambda".to_owned(),
            _ if self.kind() == ScopeKind::Generator => "the generator expression".to_owned(),
            _ => "the module".to_owned(),
        }
    }

    pub fn module(self) -> Option<&'t Module> {
        match self.events().next()?.event().detail.as_deref()? {
            Detail::Module(module) => Some(module),
            _ => None,
        }
    }

    pub fn events(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        self.run.each(&self.facts().events)
    }

    /// Its events before `at`, the latest first.
    pub fn before(self, at: At) -> impl Iterator<Item = At<'t>> + Clone + use<'t> {
        let events = &self.facts().events;
        self.run.each(&events[..events.partition_point(|&id| id < at.id)]).rev()
    }

    pub fn after(self, at: At) -> impl Iterator<Item = At<'t>> + Clone + use<'t> {
        let events = &self.facts().events;
        self.run.each(&events[events.partition_point(|&id| id <= at.id)..])
    }

    /// A generator that has not started has only the event that made it.
    pub fn first(self) -> At<'t> {
        self.events().next().unwrap_or(self.run.at(self.facts().made_by))
    }

    pub fn caller(self) -> Option<Frame<'t>> {
        Some(Frame { id: self.facts().caller, ..self }).filter(|it| it.id != NONE)
    }

    /// Itself, and its callers out to the first.
    pub fn outwards(self) -> impl Iterator<Item = Frame<'t>> {
        std::iter::successors(Some(self), |frame| frame.caller())
    }

    /// The caller's event that it ran for, or that made its generator.
    pub fn made_by(self) -> Option<At<'t>> {
        self.run.some(self.facts().made_by)
    }

    pub fn parameters(self) -> impl Iterator<Item = At<'t>> + Clone {
        let opening =
            self.events().skip_while(|it| matches!(it.moment(), Moment::Entered | Moment::Shared));
        opening.take_while(|it| {
            it.moment() == Moment::Bound && matches!(it.role(), Role::Parameter(_))
        })
    }

    /// The first parameter of a method that is not static.
    pub fn instance(self) -> Option<At<'t>> {
        let is_bound = |_: &_| self.node().decorators().all(|it| it != "staticmethod");
        self.class().filter(is_bound).and(self.parameters().next())
    }

    /// The event at which it ended without an exception.
    pub fn end(self) -> Option<At<'t>> {
        self.events().next_back().filter(|it| match it.moment() {
            Moment::Left => !it.event().value.is_known(),
            Moment::Ended | Moment::Returned => it.node() == self.node(),
            _ => false,
        })
    }

    /// The `return` that gave its result.
    pub fn returned(self) -> Option<At<'t>> {
        self.end().and(self.events().rev().take(200).find(|it| it.moment() == Moment::Returned))
    }
}

pub(super) fn is_code_of(node: Syntax, function: &Definition) -> bool {
    let first_line = || node.child(Role::Decorator).unwrap_or(node).line();
    match node.kind {
        Kind::Function(_) => first_line() == function.location.line,
        Kind::Lambda(_) => node.line() == function.location.line && function.name == "<lambda>",
        _ => false,
    }
}
