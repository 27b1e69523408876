//! Where CPython keeps each variable, and so how code gets at it.

use super::{MODULE, ScopeId, ScopeKind, Scopes, Symbol};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resolution {
    /// The scope's own, in its frame.
    Local,
    /// The scope's own, in a cell that other frames share.
    Cell,
    /// That of a function or comprehension further out, or a class's `__class__`.
    Free,
    /// In a class's namespace. While it is unbound there, a read finds the global.
    Class,
    /// The module's or a built-in, since nothing nearer binds it.
    GlobalImplicit,
    /// The module's, by `global`, or by `:=` in a comprehension.
    GlobalExplicit,
}

impl<'a> Scopes<'a> {
    /// How `scope` gets at `name`, as it is written there.
    pub fn resolution(&self, scope: ScopeId, name: &'a str) -> Resolution {
        let variable = self.variable(scope, name);
        let (here, there) = (self[scope].symbol(variable.name), self.symbol(variable));
        let class = self[scope].visible_class.map(|class| self[class].symbol(variable.name));
        let is_declared = |symbol: Symbol| symbol.is_global || symbol.is_bound_outside;
        let is_near = variable.owner == scope || self[scope].visible_class == Some(variable.owner);
        match self[variable.owner].kind {
            ScopeKind::Module if is_declared(here) || class.is_some_and(is_declared) => {
                Resolution::GlobalExplicit
            }
            ScopeKind::Module => Resolution::GlobalImplicit,
            ScopeKind::Class if is_near && there.is_local() => Resolution::Class,
            _ if variable.owner != scope => Resolution::Free,
            _ if there.is_cell => Resolution::Cell,
            _ => Resolution::Local,
        }
    }

    /// The variables that `scope` shares with other frames: mangled, and sorted.
    pub fn cell_variables(&self, scope: ScopeId) -> Vec<&'a str> {
        self[scope].names(|_, symbol| symbol.is_cell)
    }

    /// The variables that `scope` takes from further out, for itself or for the scopes inside it:
    /// mangled, and sorted.
    pub fn free_variables(&self, scope: ScopeId) -> Vec<&'a str> {
        let is_class = self[scope].kind == ScopeKind::Class;
        self[scope].names(|name, symbol| match symbol.is_passed_on {
            // What a class binds or declares does not hide the outer variable from its methods.
            true => is_class || self.owner(scope, name) != MODULE,
            false => symbol.is_used() && self.resolution(scope, name) == Resolution::Free,
        })
    }
}
