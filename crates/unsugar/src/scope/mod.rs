//! Scope analysis: which scope each name belongs to, and what can happen to it.

mod builtins;
mod collect;
mod namespace;

pub(crate) use builtins::is_builtin;
use bumpalo::Bump;
pub(crate) use collect::introspection;
use ruff_python_ast::ModModule;
use ruff_text_size::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) type ScopeId = usize;
pub(crate) const MODULE: ScopeId = 0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScopeKind {
    Module,
    Class,
    /// A `def` or a lambda.
    Function,
    /// A list, set or dict comprehension, which ends before its statement does.
    Comprehension,
    Generator,
    TypeParameters,
}

/// What one scope does with one name.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Symbol {
    /// How many places bind or delete it.
    pub bindings: u32,
    pub is_parameter: bool,
    pub is_global: bool,
    pub is_nonlocal: bool,
    /// `del`, or the end of an `except ... as`, may unbind it.
    pub may_be_deleted: bool,
    /// It can change in the middle of a statement: by `:=`, or from another scope.
    pub is_volatile: bool,
    /// A function or generator that may outlive the scope refers to it.
    pub is_captured: bool,
    /// It is read somewhere before the first place that binds it.
    pub is_read_first: bool,
}

impl Symbol {
    pub fn is_local(&self) -> bool {
        self.bindings > 0 && !self.is_global && !self.is_nonlocal
    }
}

#[derive(Debug)]
pub(crate) struct Scope<'a> {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub start: TextSize,
    /// By mangled name. A function also lists the outer names that scopes inside it use.
    pub symbols: FxHashMap<&'a str, Symbol>,
    /// It, or a comprehension in it, calls `locals`, `vars` or `dir` without arguments.
    pub lists_variables: bool,
    /// It, or a comprehension in it, calls `eval` or `exec`.
    pub evaluates_text: bool,
    /// It, or a scope in it, names `super` or `__class__`.
    pub uses_class_cell: bool,
    /// A comprehension that awaits.
    pub is_async: bool,
    /// The targets of `:=` in a comprehension, as written.
    pub walrus_targets: Vec<&'a str>,
}

impl Scope<'_> {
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

#[derive(Default)]
pub(crate) struct Scopes<'a> {
    scopes: Vec<Scope<'a>>,
    by_node: FxHashMap<TextRange, ScopeId>,
    /// Every name that starts with an underscore, as generated names do.
    pub underscore_names: FxHashSet<&'a str>,
    pub has_star_import: bool,
    /// The module names something that can rebind a global without a `global` statement.
    pub has_dynamic_globals: bool,
    pub own_namespace: namespace::OwnNamespace<'a>,
}

impl<'a> Scopes<'a> {
    pub fn analyse(module: &'a ModModule, arena: &'a Bump) -> Self {
        let mut scopes = collect::collect(module, arena);
        scopes.link_outer_names();
        scopes
    }

    /// The scope of a function, class, lambda or comprehension.
    pub fn of(&self, node: TextRange) -> ScopeId {
        self.by_node[&node]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Scope<'a>> {
        self.scopes.iter()
    }

    /// The scope whose variable `name` is, when `from` uses it. Builtins count as the module's.
    pub fn owner(&self, from: ScopeId, name: &str) -> ScopeId {
        let mut id = from;
        loop {
            let scope = &self.scopes[id];
            if id == from || scope.kind != ScopeKind::Class {
                let symbol = scope.symbol(name);
                if symbol.is_global {
                    return MODULE;
                } else if symbol.is_local() {
                    return id;
                }
            }
            match scope.parent {
                Some(parent) => id = parent,
                None => return MODULE,
            }
        }
    }

    /// Tells each variable what the scopes inside its own do with it.
    fn link_outer_names(&mut self) {
        let mut outer_names = Vec::new();
        for id in 1..self.scopes.len() {
            let symbols = self.scopes[id].symbols.iter();
            outer_names
                .extend(symbols.filter(|(_, symbol)| !symbol.is_local()).map(|(n, s)| (*n, *s)));
            let is_nested =
                std::iter::successors(self.scopes[id].parent, |id| self.scopes[*id].parent).any(
                    |outer| {
                        !matches!(self.scopes[outer].kind, ScopeKind::Module | ScopeKind::Class)
                    },
                );
            for (name, inner) in outer_names.drain(..) {
                if is_nested || inner.bindings > 0 {
                    self.link(id, name, inner);
                }
            }
        }
    }

    fn link(&mut self, from: ScopeId, name: &'a str, inner: Symbol) {
        let owner = self.owner(from, name);
        let (mut id, mut outlives) = (from, false);
        while id != owner {
            let scope = &mut self.scopes[id];
            outlives |= scope.kind != ScopeKind::Comprehension;
            if scope.kind != ScopeKind::Class {
                scope.symbols.entry(name).or_default();
            }
            id = scope.parent.unwrap_or(MODULE);
        }
        let symbol = self.scopes[owner].symbols.entry(name).or_default();
        symbol.is_captured |= outlives;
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

/// `__x` in class `C` is `_C__x`.
pub(crate) fn mangle<'a>(name: &'a str, class: Option<&str>, arena: &'a Bump) -> &'a str {
    if !name.starts_with("__") || name.ends_with("__") || name.contains('.') {
        return name;
    }
    match class.map(|class| class.trim_start_matches('_')) {
        None | Some("") => name,
        Some(class) => arena.alloc_str(&format!("_{class}{name}")),
    }
}
