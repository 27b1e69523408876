//! The symbol table: every scope, which one each name belongs to, and what can happen to it.
//!
//! <https://docs.python.org/3/reference/executionmodel.html#naming-and-binding>

mod builtins;
mod collect;
mod declare;
mod mangle;
mod namespace;
mod observers;
#[cfg_attr(not(test), expect(dead_code, reason = "no rule asks how a name is stored"))]
mod resolve;
#[cfg(test)]
mod symtable;

pub(crate) use builtins::is_builtin;
pub(crate) use namespace::{Introspection, introspection};

use crate::{Error, Version};
use bumpalo::Bump;
use ruff_python_ast::{Alias, Identifier, ModModule, Pattern};
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

/// From here, annotations are evaluated on demand, in a scope of their own.
pub(crate) const LAZY_ANNOTATIONS: Version = Version(14);

/// From here, CPython's compiler meets a `try`'s handlers before its `else`.
const HANDLERS_BEFORE_ELSE: Version = Version(13);

/// From here, a list, set or dict comprehension has no frame of its own (PEP 709).
const INLINED_COMPREHENSIONS: Version = Version(12);

pub(crate) type ScopeId = usize;
pub(crate) const MODULE: ScopeId = 0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ScopeKind {
    #[default]
    Module,
    Class,
    /// A `def` or a lambda.
    Function,
    /// A list, set or dict comprehension, which ends before its statement does.
    Comprehension,
    Generator,
    TypeParameters,
    /// The value of a `type` statement, or a type parameter's bound or default.
    LazyType,
    /// The annotations of one statement, if they are not evaluated with it.
    Annotations,
}

/// What one scope does with one name.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Symbol {
    /// How many places bind or delete it.
    pub bindings: u32,
    pub is_read: bool,
    /// It is read somewhere before the first place that binds it.
    pub is_read_first: bool,
    /// It is bound otherwise than as a parameter or by `import`.
    pub is_assigned: bool,
    pub is_annotated: bool,
    pub is_parameter: bool,
    pub is_global: bool,
    pub is_nonlocal: bool,
    /// In a comprehension: `:=` binds it in the scope around.
    pub is_bound_outside: bool,
    /// `del`, or the end of an `except ... as`, may unbind it.
    pub may_be_deleted: bool,
    /// It can change in the middle of a statement: by `:=`, or from another scope.
    pub is_volatile: bool,
    /// A function or generator that may outlive the scope refers to it.
    pub is_captured: bool,
    /// Code in another frame refers to it.
    pub is_cell: bool,
    /// A scope inside this one uses a variable of this name from further out.
    pub is_passed_on: bool,
}

impl Symbol {
    /// Whether the scope's own code names it.
    pub fn is_used(&self) -> bool {
        self.bindings > 0
            || self.is_read
            || self.is_global
            || self.is_nonlocal
            || self.is_bound_outside
    }

    pub fn is_local(&self) -> bool {
        self.bindings > 0 && !self.is_global && !self.is_nonlocal
    }
}

#[derive(Debug, Default)]
pub(crate) struct Scope<'a> {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub start: TextSize,
    /// By mangled name.
    pub symbols: FxHashMap<&'a str, Symbol>,
    private: Option<mangle::Private<'a>>,
    /// For a scope of type parameters, types or annotations: the class whose variables it sees.
    visible_class: Option<ScopeId>,
    /// A comprehension that the target runs in the frame around it.
    pub is_inlined: bool,
    /// It is, or is in, a `def` or a lambda.
    pub is_in_function: bool,
    /// It is, or is in, an annotation that becomes no code.
    pub is_never_run: bool,
    /// It, or a comprehension in it, calls `locals`, `vars` or `dir` without arguments.
    pub lists_variables: bool,
    /// It, or a comprehension in it, calls `eval` or `exec`.
    pub evaluates_text: bool,
    /// It, or a scope in it, names `super` or `__class__`.
    pub uses_class_cell: bool,
    /// A comprehension that awaits.
    pub is_async: bool,
    /// It has a `yield`.
    pub yields: bool,
    /// How many scopes nest inside it.
    pub height: usize,
    /// The targets of `:=` in a comprehension, as written.
    pub walrus_targets: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    /// The mangled names whose symbols pass `test`, sorted.
    pub fn names(&self, test: impl Fn(&'a str, &Symbol) -> bool) -> Vec<&'a str> {
        let passing = self.symbols.iter().filter(|(name, symbol)| test(name, symbol));
        let mut names: Vec<_> = passing.map(|(name, _)| *name).collect();
        names.sort_unstable();
        names
    }

    /// `name` must be mangled.
    pub fn symbol(&self, name: &str) -> Symbol {
        self.symbols.get(name).copied().unwrap_or_default()
    }

    pub fn is_comprehension(&self) -> bool {
        matches!(self.kind, ScopeKind::Comprehension | ScopeKind::Generator)
    }

    pub fn introspects(&self) -> bool {
        self.lists_variables || self.evaluates_text
    }
}

/// What a name refers to. Built-ins count as the module's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variable<'a> {
    pub owner: ScopeId,
    /// Mangled.
    pub name: &'a str,
}

pub(crate) struct Scopes<'a> {
    arena: &'a Bump,
    scopes: Vec<Scope<'a>>,
    by_node: FxHashMap<TextRange, ScopeId>,
    /// Every name that starts with an underscore, as generated names do.
    underscore_names: FxHashSet<&'a str>,
    /// `from __future__ import annotations`
    pub postpones_annotations: bool,
    pub namespaces: namespace::Namespaces<'a>,
    pub observers: observers::Observers,
}

impl<'a> Scopes<'a> {
    /// Fails on the errors of `global`, `nonlocal`, `:=` and repeated parameters.
    pub fn analyse(module: &'a ModModule, target: Version, arena: &'a Bump) -> Result<Self, Error> {
        let mut scopes = collect::collect(module, target, arena)?;
        scopes.link_outer_names();
        Ok(scopes)
    }

    /// The scope of a function, class, lambda, comprehension or list of type parameters.
    pub fn of(&self, node: impl Ranged) -> ScopeId {
        self.by_node[&node.range()]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Scope<'a>> {
        self.scopes.iter()
    }

    /// `id`, and the scopes around it out to the module.
    pub fn outwards(&self, id: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(id), |id| self.scopes[*id].parent)
    }

    /// Whether any scope uses `name`, which starts with an underscore.
    pub fn uses(&self, name: &str) -> bool {
        self.underscore_names.contains(name)
    }

    /// What `name`, as it is written in `from`, refers to.
    pub fn variable(&self, from: ScopeId, name: &'a str) -> Variable<'a> {
        let name = self.mangle(from, name);
        Variable { owner: self.owner(from, name), name }
    }

    /// What the variable's own scope does with it.
    pub fn symbol(&self, variable: Variable<'_>) -> Symbol {
        self.scopes[variable.owner].symbol(variable.name)
    }

    fn owner(&self, from: ScopeId, mangled: &str) -> ScopeId {
        for id in self.outwards(from) {
            let scope = &self.scopes[id];
            if id == from
                || scope.kind != ScopeKind::Class
                || self.scopes[from].visible_class == Some(id)
            {
                let symbol = scope.symbol(mangled);
                if symbol.is_global {
                    break;
                } else if symbol.is_local() {
                    return id;
                }
            }
            if id != from && scope.kind == ScopeKind::Class && is_class_cell(mangled) {
                return id;
            }
        }
        MODULE
    }

    /// Tells each variable what the scopes inside its own do with it.
    fn link_outer_names(&mut self) {
        let mut outer_names = Vec::new();
        for id in 1..self.scopes.len() {
            let scope = &self.scopes[id];
            if scope.is_never_run {
                continue;
            }
            // Most functions are in no other, and only read the module's variables.
            let is_nested = (self.outwards(id).skip(1))
                .any(|outer| !matches!(self[outer].kind, ScopeKind::Module | ScopeKind::Class));
            let matters = |(name, symbol): &(&str, Symbol)| {
                symbol.is_used()
                    && !symbol.is_local()
                    && (is_nested || symbol.bindings > 0 || is_class_cell(name))
            };
            outer_names.extend(scope.symbols.iter().map(|(n, s)| (*n, *s)).filter(matters));
            outer_names.drain(..).for_each(|(name, inner)| self.link(id, name, inner));
        }
    }

    fn link(&mut self, from: ScopeId, name: &'a str, inner: Symbol) {
        let owner = self.owner(from, name);
        if self.scopes[from].visible_class == Some(owner) && !is_class_cell(name) {
            return;
        }
        let (mut id, mut outlives, mut leaves_frame) = (from, false, false);
        while id != owner {
            let scope = &mut self.scopes[id];
            outlives |= scope.kind != ScopeKind::Comprehension;
            leaves_frame |= !scope.is_inlined;
            if id != from && (owner != MODULE || scope.kind != ScopeKind::Class) {
                scope.symbols.entry(name).or_default().is_passed_on = true;
            }
            id = scope.parent.unwrap_or(MODULE);
        }
        let symbol = self.scopes[owner].symbols.entry(name).or_default();
        symbol.is_captured |= outlives;
        symbol.is_cell |= leaves_frame && owner != MODULE;
        symbol.is_volatile |= inner.bindings > 0;
        symbol.may_be_deleted |= inner.may_be_deleted;
    }
}

impl<'a> std::ops::Index<ScopeId> for Scopes<'a> {
    type Output = Scope<'a>;

    fn index(&self, id: ScopeId) -> &Scope<'a> {
        &self.scopes[id]
    }
}

/// A variable that every class offers to the scopes inside it.
pub(crate) fn is_class_cell(name: &str) -> bool {
    matches!(name, "__class__" | "__classdict__")
}

/// The name that a pattern binds itself.
pub(crate) fn captured_name(pattern: &Pattern) -> Option<&Identifier> {
    match pattern {
        Pattern::MatchAs(capture) => capture.name.as_ref(),
        Pattern::MatchStar(star) => star.name.as_ref(),
        Pattern::MatchMapping(mapping) => mapping.rest.as_ref(),
        _ => None,
    }
}

/// The name that an import binds, or `*`.
pub(crate) fn imported_name(alias: &Alias) -> &str {
    let name = alias.asname.as_ref().unwrap_or(&alias.name).as_str();
    name.split('.').next().unwrap_or(name)
}
