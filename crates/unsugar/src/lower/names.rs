//! What reading a variable can do, and what the variable is called in the output.

use super::{FrameKind, Lowerer};
use crate::code::{Code, Effect};
use crate::scope::{self, MODULE, ScopeId, ScopeKind, Variable};
use ruff_python_ast::{Expr, ExprName};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub(crate) struct Names<'a> {
    /// Variables that every path to this point has assigned.
    bound: FxHashSet<Variable<'a>>,
    bound_in_order: Vec<Variable<'a>>,
    /// The variables of the comprehensions that are being inlined, with their new names.
    pub inlined: Vec<(Variable<'a>, &'a str)>,
    /// For each scope that looks at its own variables, the names that it must not see.
    pub(super) hidden: FxHashMap<ScopeId, Vec<&'a str>>,
    /// Whether code outside any function lists the globals, or hands them over.
    pub(super) shows_globals: bool,
}

impl Names<'_> {
    pub fn bound_count(&self) -> usize {
        self.bound_in_order.len()
    }

    pub fn forget_bound(&mut self, count: usize) {
        for variable in self.bound_in_order.drain(count..) {
            self.bound.remove(&variable);
        }
    }
}

impl<'a> Lowerer<'a> {
    /// `name` as the compiler stores it here.
    pub fn mangled(&self, name: &'a str) -> &'a str {
        self.scopes.mangle(self.place.scope, name)
    }

    pub fn resolve(&self, name: &'a str) -> Variable<'a> {
        self.scopes.variable(self.place.scope, name)
    }

    /// Notes that the rest of the block finds `name` assigned.
    pub fn bind_name(&mut self, name: &'a str) {
        let variable = self.resolve(name);
        if self.names.bound.insert(variable) {
            self.names.bound_in_order.push(variable);
        }
    }

    pub(super) fn is_surely_bound(&self, variable: Variable<'a>) -> bool {
        let symbol = self.scopes.symbol(variable);
        !symbol.may_be_deleted && (symbol.is_parameter || self.names.bound.contains(&variable))
    }

    pub fn bind(&mut self, target: &'a Expr) {
        match target {
            Expr::Name(name) => self.bind_name(name.id.as_str()),
            Expr::Starred(starred) => self.bind(&starred.value),
            _ => super::target::parts(target)
                .unwrap_or_default()
                .iter()
                .for_each(|part| self.bind(part)),
        }
    }

    /// The variable, as a target.
    pub fn variable(&self, name: &'a ExprName) -> Code<'a> {
        if !self.names.inlined.is_empty() {
            let variable = self.resolve(name.id.as_str());
            if let Some((_, new)) =
                self.names.inlined.iter().find(|(old, new)| *old == variable && *new != old.name)
            {
                return Code::text(new);
            }
        }
        Code::source(name.range)
    }

    /// The variable, as a value.
    pub fn read(&self, name: &'a ExprName) -> Code<'a> {
        let (effect, repeatable) = self.effect_of_reading(name.id.as_str());
        Code { effect, repeatable, ..self.variable(name).written_at(name) }
    }

    /// The effect, and whether the variable keeps its value until the statement assigns to it.
    fn effect_of_reading(&self, name: &'a str) -> (Effect, bool) {
        let in_class = self.scopes[self.place.scope].kind == ScopeKind::Class;
        if in_class && self.frame.kind == FrameKind::CustomClass {
            return (Effect::Any, false);
        }
        let variable @ Variable { owner, name } = self.resolve(name);
        let symbol = self.scopes.symbol(variable);
        let is_open = match self.scopes[owner].kind {
            ScopeKind::Module => self.scopes.namespaces.has_dynamic_globals || self.options.cell,
            ScopeKind::Class => true,
            _ => false,
        };
        if is_open || (in_class && self.scopes[self.place.scope].introspects()) {
            return (Effect::MayFail, false);
        }
        if owner == MODULE && symbol.bindings == 0 && !symbol.is_volatile {
            let is_builtin = !self.scopes.namespaces.has_star_import && scope::is_builtin(name);
            return (if is_builtin { Effect::None } else { Effect::MayFail }, is_builtin);
        }
        let is_bound = self.is_surely_bound(variable);
        let is_constant = symbol.is_parameter && symbol.bindings == 1;
        // Any code at all can reach a module's variables.
        let is_steady =
            owner != MODULE && !symbol.is_volatile && (is_constant || self.suspends(owner));
        let effect = match (is_bound, is_steady) {
            (true, true) => Effect::None,
            (true, false) => Effect::Reads,
            (false, _) => Effect::MayFail,
        };
        (effect, is_steady)
    }

    /// Whether the scope `owner` stands still while the current code runs.
    fn suspends(&self, owner: ScopeId) -> bool {
        let mut id = self.place.scope;
        while id != owner
            && matches!(self.scopes[id].kind, ScopeKind::Comprehension | ScopeKind::Class)
        {
            id = self.scopes[id].parent.unwrap_or(MODULE);
        }
        id == owner
    }

    /// Whether evaluating `expr` does nothing, and gives the same at any point of the statement.
    pub fn is_inert(&self, expr: &'a Expr) -> bool {
        super::is_literal(expr)
            || expr.as_name_expr().is_some_and(|name| self.read(name).is_stable())
    }
}
