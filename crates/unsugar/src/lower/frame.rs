//! The module, class or function that the output is in, and where its temporaries live.

use super::{Lowerer, Namespace};
use crate::code::{Code, Line, Role, Simple};
use crate::scope::{Introspection, MODULE, ScopeId, ScopeKind};
use crate::{Binding, Function, Rule};
use ruff_python_ast::Stmt;
use ruff_text_size::{TextRange, TextSize};
use std::cell::Cell;

/// Where the source is.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Place<'a> {
    pub scope: ScopeId,
    /// What `__qualname__` starts with.
    pub prefix: &'a str,
    pub in_loop: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FrameKind {
    #[default]
    Module,
    Class,
    /// A class whose namespace may be any mapping, which sees every name that is looked up.
    CustomClass,
    Function,
    /// The function that stands for a class's body.
    ClassFunction,
    /// The function that stands for a comprehension, or for a base of a generic class.
    Expression,
}

#[derive(Default)]
pub(crate) struct Frame<'a> {
    pub kind: FrameKind,
    pub scope: ScopeId,
    /// Whether this, or a frame around it, is a function.
    in_function: bool,
    /// A class in a function whose temporaries are globals all the same. Python asks a class's
    /// mapping for a `nonlocal` name too, and one that the file itself prepares may well answer.
    pub(super) avoids_cells: bool,

    /// Where its first statement after any docstring starts.
    pub first: Option<TextSize>,
    pub namespace: Option<Namespace<'a>>,
    /// It has lost its `global` statements.
    pub drops_globals: bool,
    /// It is a generator that stands for a coroutine.
    pub awaits_by_yield: bool,
    /// A rule has put a `yield` in it.
    pub has_yield: bool,

    pub temporaries: Vec<&'a str>,
    /// The temporaries of the classes inside it.
    lent: Vec<&'a str>,
    pub(super) uses_runtime: Cell<bool>,
    introspects: bool,
}

impl<'a> Frame<'a> {
    pub(super) fn checkpoint(&self) -> (usize, usize, bool) {
        (self.temporaries.len(), self.lent.len(), self.uses_runtime.get())
    }

    pub(super) fn rewind(&mut self, (temporaries, lent, uses_runtime): (usize, usize, bool)) {
        self.temporaries.truncate(temporaries);
        self.lent.truncate(lent);
        self.uses_runtime.set(uses_runtime);
    }

    /// Those that live in it, and were made after the `checkpoint`.
    pub(super) fn temporaries_since(
        &self,
        checkpoint: (usize, usize, bool),
    ) -> impl Iterator<Item = &'a str> {
        self.temporaries[checkpoint.0..].iter().chain(&self.lent[checkpoint.1..]).copied()
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, FrameKind::Function | FrameKind::ClassFunction | FrameKind::Expression)
    }

    pub fn has_global_temporaries(&self) -> bool {
        !self.in_function || self.avoids_cells
    }

    pub fn is_class(&self) -> bool {
        matches!(self.kind, FrameKind::Class | FrameKind::CustomClass)
    }
}

fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<_> = names.into_iter().collect();
    names.sort_unstable();
    names.dedup();
    names
}

impl<'a> Lowerer<'a> {
    pub fn in_place_of<T>(&mut self, place: Place<'a>, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.place, place);
        let result = lower(self);
        self.place = outer;
        result
    }

    /// The `__qualname__` of something called `name` that is defined here.
    pub fn qualified(&self, name: &'a str) -> &'a str {
        if self.place.prefix.is_empty()
            || self.scopes[self.place.scope].symbol(self.mangled(name)).is_global
        {
            return name;
        }
        self.concat(self.place.prefix, name)
    }

    pub fn concat(&self, first: &str, second: &str) -> &'a str {
        let mut text =
            bumpalo::collections::String::with_capacity_in(first.len() + second.len(), self.arena);
        text.push_str(first);
        text.push_str(second);
        text.into_bump_str()
    }

    /// The inside of the function or lambda at `node`.
    pub fn function_place(&self, node: TextRange, qualname: &str) -> Place<'a> {
        let prefix = self.concat(qualname, ".<locals>.");
        Place { scope: self.scopes.of(node), prefix, in_loop: false }
    }

    /// The block of a module, function or class: its `docstring`, then whatever `lower` emits.
    pub fn frame_body(
        &mut self,
        kind: FrameKind,
        place: Place<'a>,
        docstring: &'a [Stmt],
        lower: &mut dyn FnMut(&mut Self),
    ) -> &'a [Line<'a>] {
        let body = self.tentatively(|this| this.try_frame_body(kind, place, docstring, lower));
        body.unwrap_or_else(|| self.frame_body(kind, place, docstring, lower))
    }

    /// `None` if it has only now found out which names to hide from the frame's `locals()`.
    fn try_frame_body(
        &mut self,
        kind: FrameKind,
        place: Place<'a>,
        docstring: &'a [Stmt],
        lower: &mut dyn FnMut(&mut Self),
    ) -> Option<&'a [Line<'a>]> {
        let nodes = self.counts().nodes;
        let mut frame = Frame { kind, scope: place.scope, ..Frame::default() };
        frame.in_function = self.frame.in_function || frame.is_function();
        frame.avoids_cells = kind == FrameKind::CustomClass
            && frame.in_function
            && self.scopes.namespaces.prepares_classes;

        let outer = std::mem::replace(&mut self.frame, frame);
        // What waits outside is no concern of the statements inside.
        let operands = self.operands.checkpoint();
        self.operands.set_aside();
        let taken = self.temporaries.taken_count();
        let lines = self.block(|this| {
            this.in_place_of(place, |this| {
                this.suite(docstring);
                let start = this.output.lines.len();
                lower(this);
                let declarations = this.declarations();
                this.output.lines.splice(start..start, declarations);
            });
        });
        self.temporaries.give_back(taken);
        self.operands.rewind(operands);
        let frame = std::mem::replace(&mut self.frame, outer);
        let own = if frame.avoids_cells { &[][..] } else { &frame.temporaries };
        let names = own.iter().chain(&frame.lent).copied();
        let introspects =
            frame.introspects || (kind == FrameKind::Module && self.names.shows_globals);
        if frame.is_class() {
            self.frame.lent.extend(names);
        } else if introspects && !self.names.hidden.contains_key(&place.scope) {
            let changed = self.counts().nodes > nodes;
            let names = distinct(
                names.chain((place.scope == MODULE && changed).then_some(self.runtime.name)),
            );
            if !names.is_empty() {
                self.names.hidden.insert(place.scope, names);
                return None;
            }
        }
        Some(lines)
    }

    /// Keeps a class's temporaries, and the runtime's name, out of its namespace.
    fn declarations(&self) -> Vec<Line<'a>> {
        let frame = &self.frame;
        let at = Rule::Assignment.at(TextRange::empty(self.scopes[frame.scope].start));
        let mut declarations = Vec::new();
        let mut declare = |text, names: &[&'a str]| {
            if !names.is_empty() {
                let names: Vec<_> = names.iter().copied().map(Code::text).collect();
                let code = self.template(at, text, &[self.list(&names)]);
                declarations.push(Line::Simple(Simple { code, role: Role::Inert, tail: None }));
            }
        };
        if frame.is_function() {
            distinct(frame.lent.iter().copied())
                .into_iter()
                .for_each(|name| declare("{}: ...", &[name]));
        } else if frame.is_class() {
            let runtime_is_global = self.options.binding != Binding::Caller || !frame.in_function;
            if frame.kind == FrameKind::CustomClass && frame.uses_runtime.get() && runtime_is_global
            {
                declare("global {}", &[self.runtime.name]);
            }
            if self.has_prepared_namespace() {
                declare("global {}", &Vec::from_iter(self.library.names(self.counts().library)));
            }
            let text = if frame.has_global_temporaries() { "global {}" } else { "nonlocal {}" };
            declare(text, &distinct(frame.temporaries.iter().copied()));
        }
        declarations
    }

    /// `function`, which names a builtin that reads the calling frame, made blind to temporaries.
    pub(super) fn hiding(&mut self, builtin: Introspection, function: Code<'a>) -> Code<'a> {
        if self.is_plain() {
            return function;
        }
        // Elsewhere the builtins work on a real namespace, which a class's temporaries are not in.
        if !self.frame.is_function()
            && (self.place.scope != MODULE || builtin != Introspection::Names)
        {
            return function;
        }
        self.frame.introspects = true;
        let Some(names) = self.names.hidden.get(&self.frame.scope) else {
            return function;
        };
        // The comprehensions around this call show their variables, whether they are loops or kept.
        let is_visible = |name: &'a str| {
            let owner = self.resolve(name).owner;
            self.scopes[owner].kind == ScopeKind::Comprehension
        };
        let names: Vec<_> = names.iter().copied().filter(|name| !is_visible(name)).collect();
        self.without_names(Function::Hiding, function, &names)
    }

    /// `helper(value, "name", ...)`
    pub(super) fn without_names(
        &self,
        helper: Function,
        value: Code<'a>,
        names: &[&'a str],
    ) -> Code<'a> {
        let names = names.iter().map(|name| self.quoted(name));
        let arguments: Vec<_> = std::iter::once(value).chain(names).collect();
        let call = self.helper(Rule::Assignment.at(value.range), helper, &arguments);
        // It must need no more temporaries than it has been told of.
        Code { effect: value.effect, depth: 0, ..call }
    }
}
