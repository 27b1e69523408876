//! Declarations, and the errors that CPython finds in them while it builds its symbol table.

use super::collect::Collector;
use super::{MODULE, ScopeKind, Symbol};
use ruff_python_ast::{ExprName, Identifier, Parameters};
use ruff_text_size::Ranged;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Declaration {
    Global,
    Nonlocal,
}

impl Declaration {
    fn of(symbol: &Symbol) -> Option<Self> {
        (symbol.is_global.then_some(Self::Global)).or(symbol.is_nonlocal.then_some(Self::Nonlocal))
    }

    fn keyword(self) -> &'static str {
        if self == Self::Global { "global" } else { "nonlocal" }
    }
}

impl<'a> Collector<'a> {
    /// `global name` or `nonlocal name`
    pub(super) fn declare(&mut self, name: &'a Identifier, declaration: Declaration) {
        let (symbol, keyword) = (self.symbol(name), declaration.keyword());
        let conflict = match *symbol {
            Symbol { is_parameter: true, .. } => Some(format!("is parameter and {keyword}")),
            Symbol { is_read: true, .. } => Some(format!("is used prior to {keyword} declaration")),
            Symbol { is_annotated: true, .. } => {
                Some(format!("is annotated before {keyword} declaration"))
            }
            Symbol { is_assigned: true, .. } => {
                Some(format!("is assigned to before {keyword} declaration"))
            }
            _ => (Declaration::of(symbol).filter(|earlier| *earlier != declaration))
                .map(|_| "is nonlocal and global".to_owned()),
        };
        match declaration {
            Declaration::Global => symbol.is_global = true,
            Declaration::Nonlocal => symbol.is_nonlocal = true,
        }
        if let Some(conflict) = conflict {
            self.reject(name, format!("name '{name}' {conflict}"));
        }
        if declaration == Declaration::Nonlocal {
            self.nonlocals.push((self.current, name));
        }
    }

    /// Only when the walk is over is it known what each `nonlocal` refers to.
    pub(super) fn check_nonlocals(&mut self) {
        for (scope, written) in std::mem::take(&mut self.nonlocals) {
            let variable = self.scopes.variable(scope, written);
            let name = variable.name;
            let message = match self.scopes[variable.owner].kind {
                _ if scope == MODULE => "nonlocal declaration not allowed at module level".into(),
                ScopeKind::Module => format!("no binding for nonlocal '{name}' found"),
                ScopeKind::TypeParameters => {
                    format!("nonlocal binding not allowed for type parameter '{name}'")
                }
                _ => continue,
            };
            self.reject(written, message);
        }
    }

    /// `name: annotation`
    pub(super) fn annotate(&mut self, name: &'a ExprName) {
        let symbol = self.assign(&name.id);
        symbol.is_annotated = true;
        if let Some(declaration) = Declaration::of(symbol).filter(|_| self.current != MODULE) {
            let (id, keyword) = (&name.id, declaration.keyword());
            self.reject(name, format!("annotated name '{id}' can't be {keyword}"));
        }
    }

    pub(super) fn parameters(&mut self, parameters: &'a Parameters) {
        for name in parameters.iter().map(|parameter| parameter.name()) {
            if std::mem::replace(&mut self.bind(name).is_parameter, true) {
                self.reject(name, format!("duplicate argument '{name}' in function definition"));
            }
        }
    }

    pub(super) fn type_parameter(&mut self, name: &'a Identifier) {
        if self.bind(name).bindings > 1 {
            self.reject(name, format!("duplicate type parameter '{name}'"));
        }
    }

    /// `:=` binds in the nearest scope that is not a comprehension.
    pub(super) fn walrus(&mut self, target: &'a ExprName) {
        const MISPLACED: &str = "assignment expression within a comprehension cannot be used in";
        let name = target.id.as_str();
        if !self.scope().is_comprehension() {
            return self.assign(name).is_volatile = true;
        }
        self.symbol(name).is_bound_outside = true;
        if self.in_loop_target_of == Some(self.current) {
            self.reject_rebinding_by_loop(target);
        }
        let mut id = self.current;
        let problem = loop {
            let kind = self.scopes[id].kind;
            let symbol = self.symbol_in(id, name);
            match kind {
                ScopeKind::Comprehension | ScopeKind::Generator if symbol.bindings > 0 => {
                    break format!(
                        "assignment expression cannot rebind comprehension iteration variable '{name}'"
                    );
                }
                ScopeKind::Comprehension | ScopeKind::Generator | ScopeKind::Annotations => {}
                ScopeKind::Class => break format!("{MISPLACED} a class body"),
                ScopeKind::TypeParameters | ScopeKind::LazyType => {
                    break format!("{MISPLACED} a generic or a type alias");
                }
                ScopeKind::Function | ScopeKind::Module => {
                    symbol.bindings += 1;
                    symbol.is_assigned |= kind == ScopeKind::Function;
                    return symbol.is_volatile = true;
                }
            }
            let scope = &mut self.scopes.scopes[id];
            if !scope.walrus_targets.contains(&name) {
                scope.walrus_targets.push(name);
            }
            id = scope.parent.unwrap_or(MODULE);
        };
        self.reject(target, problem);
    }

    pub(super) fn reject_rebinding_by_loop(&mut self, name: &ExprName) {
        let message = format!(
            "comprehension inner loop cannot rebind assignment expression target '{}'",
            name.id
        );
        self.reject(name, message);
    }

    #[cold]
    fn reject(&mut self, at: impl Ranged, message: String) {
        self.error.get_or_insert_with(|| crate::Error::syntax(message, at.range()));
    }
}
