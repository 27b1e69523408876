//! Variables that the output keeps in a mapping: those of a class whose body has become a function,
//! and the globals of a function that no longer declares them.

use super::{FrameKind, Lowerer, Opening, Origin};
use crate::Rule;
use crate::code::{Code, Kind};
use crate::scope::{MODULE, ScopeId, ScopeKind};
use ruff_python_ast::statement_visitor::{StatementVisitor, walk_stmt};
use ruff_python_ast::{Expr, ExprName, Stmt};
use rustc_hash::FxHashSet;

/// The namespace of a class whose body is a function.
pub(crate) struct Namespace<'a> {
    pub mapping: Code<'a>,
    /// Whether the file may have made it, so that it can answer for any name.
    pub is_prepared: bool,
    /// The names that may be in it by now.
    pub stored: FxHashSet<&'a str>,
    /// The names that no variable of the function may have, since it would hide another.
    pub taken: FxHashSet<&'a str>,
    /// The dict that annotations go in as they are evaluated, unless they are deferred.
    pub annotations: Option<Code<'a>>,
}

/// Every statement of one scope, at any depth.
pub(crate) fn own_statements(body: &[Stmt]) -> Vec<&Stmt> {
    struct Collector<'a>(Vec<&'a Stmt>);
    impl<'a> StatementVisitor<'a> for Collector<'a> {
        fn visit_stmt(&mut self, stmt: &'a Stmt) {
            self.0.push(stmt);
            if !matches!(stmt, Stmt::FunctionDef(_) | Stmt::ClassDef(_)) {
                walk_stmt(self, stmt);
            }
        }
    }
    let mut collector = Collector(Vec::new());
    collector.visit_body(body);
    collector.0
}

impl<'a> Lowerer<'a> {
    pub fn maps_names(&self) -> bool {
        self.frame.namespace.is_some()
            || (self.frame.drops_globals && self.frame.kind != FrameKind::Module)
    }

    /// Whether the user's variable `name` is in a mapping, so that no syntax can bind it.
    pub fn is_mapped(&self, name: &'a str) -> bool {
        if !self.maps_names() {
            return false;
        }
        let variable = self.resolve(name);
        match variable.owner {
            MODULE => {
                self.frame.drops_globals
                    && self.scopes[self.place.scope].symbol(variable.name).is_used()
            }
            owner => owner == self.frame.scope && self.frame.namespace.is_some(),
        }
    }

    /// The mapping that holds `name`, its key there, and the rule that put it there.
    fn slot(&mut self, at: Origin, name: &'a str) -> (Origin, Code<'a>, Code<'a>) {
        let variable = self.resolve(name);
        let key = self.quoted(variable.name);
        match self.frame.namespace.as_mut().filter(|_| variable.owner != MODULE) {
            Some(namespace) => {
                namespace.stored.insert(variable.name);
                (Rule::Class.at(at.range), namespace.mapping, key)
            }
            None => {
                let at = Rule::Global.at(at.range);
                (at, self.call_standard(at, "globals", &[]), key)
            }
        }
    }

    /// The name that `variable` spells, if it is mapped.
    pub(super) fn mapped_name(&self, variable: Code<'a>) -> Option<&'a str> {
        let name = match variable.kind {
            _ if !self.maps_names() => return None,
            Kind::Source => &self.layout.source[variable.range],
            Kind::Text(name) => name,
            _ => return None,
        };
        self.is_mapped(name).then_some(name)
    }

    /// `mapping["name"] = value`
    pub(super) fn store(&mut self, at: Origin, name: &'a str, value: Code<'a>) {
        let (at, mapping, key) = self.slot(at, name);
        self.set_index(at, mapping, key, value);
    }

    /// `del mapping["name"]`
    pub(super) fn erase(&mut self, at: Origin, name: &'a str) {
        let (at, mapping, key) = self.slot(at, name);
        self.clause(at, Opening::Try, |this| this.delete_index(at, mapping, key));
        self.except(at, "KeyError", None, |this, _| {
            this.fail(at, "NameError", &format!("name '{name}' is not defined"))
        });
    }

    /// `None` unless a class's namespace may have `name`. If it does not, the name is a global.
    pub(super) fn read_from_namespace(&mut self, name: &'a ExprName) -> Option<Code<'a>> {
        let is_in_body = self.place.scope == self.frame.scope;
        let namespace = self.frame.namespace.as_ref().filter(|_| is_in_body)?;
        let (at, variable) = (Rule::Class.at(name), self.resolve(&name.id));
        let symbol = self.scopes[self.frame.scope].symbol(variable.name);
        let may_be_there = namespace.stored.contains(variable.name)
            || (symbol.is_local() && self.place.in_loop)
            || (namespace.is_prepared && !symbol.is_global);
        if !may_be_there {
            return None;
        }
        let item = self.index(at, namespace.mapping, self.quoted(variable.name));
        let is_implicit = !symbol.is_local() && namespace.stored.contains(variable.name);
        if is_implicit || (symbol.is_local() && self.is_surely_bound(variable)) {
            return Some(item.written_at(name));
        }
        self.save_operands(at.rule);
        let value = self.temporary(at, self.role_of_operand(item.written_at(name)));
        self.clause(at, Opening::Try, |this| this.set(at, value, item));
        self.except(at, "KeyError", None, |this, _| this.set(at, value, this.read(name)));
        Some(value.written_at(name))
    }

    /// Whether a function around `scope` has a variable of that name.
    pub fn is_enclosing_variable(&self, scope: ScopeId, name: &str) -> bool {
        self.scopes.outwards(scope).skip(1).any(|id| {
            !matches!(self.scopes[id].kind, ScopeKind::Module | ScopeKind::Class)
                && self.scopes[id].symbol(name).is_local()
        })
    }

    /// Whether `stmt` binds a name that passes `is_mapped`, in a way that only a variable allows.
    pub fn needs_variable(&self, stmt: &'a Stmt, is_mapped: impl Fn(&'a str) -> bool) -> bool {
        match stmt {
            _ if self.has_in_star_header(stmt, Expr::is_named_expr) => true,
            Stmt::Try(stmt) => {
                let handlers = stmt.handlers.iter().filter_map(|it| it.as_except_handler());
                handlers.filter_map(|handler| handler.name.as_deref()).any(is_mapped)
            }
            Stmt::TypeAlias(alias) => alias.name.as_name_expr().is_some_and(|it| is_mapped(&it.id)),
            Stmt::ClassDef(class) => is_mapped(&class.name) && self.class_obstacle(class).is_some(),
            _ => false,
        }
    }
}
