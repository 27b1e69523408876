//! What each variable is bound to, and from where on.

use super::guards::is_type_checking;
use crate::layout::Layout;
use crate::scope::{MODULE, ScopeId, Scopes, Variable, imported_name};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem;

pub(super) enum Meaning<'a> {
    /// With the dotted name of what is imported.
    Import(String),
    Class,
    /// A value that stands in the scope of the binding.
    Value(&'a Expr),
    Annotated(&'a Expr),
    /// `**keywords`
    Keywords,
    Other,
}

pub(super) struct Binding<'a> {
    pub meaning: Meaning<'a>,
    pub scope: ScopeId,
    /// The name is bound from here on. `None` under `if TYPE_CHECKING:`, and for a bare annotation.
    pub from: Option<TextSize>,
    pub is_lazy: bool,
}

pub(super) struct Bindings<'a> {
    scopes: &'a Scopes<'a>,
    by_variable: FxHashMap<Variable<'a>, Vec<Binding<'a>>>,
    /// Each class, with the scope around it.
    pub classes: Vec<(&'a ast::StmtClassDef, ScopeId)>,
    /// Every identifier in the file.
    words: FxHashSet<&'a str>,
    imports_all_of_typing: bool,
}

impl<'a> Bindings<'a> {
    pub fn collect(body: &'a [Stmt], layout: &Layout<'a>, scopes: &'a Scopes<'a>) -> Self {
        let names = layout.tokens.iter().filter(|token| token.kind() == TokenKind::Name);
        let bindings = Self {
            scopes,
            by_variable: FxHashMap::default(),
            classes: Vec::new(),
            words: names.map(|name| &layout.source[name.range()]).collect(),
            imports_all_of_typing: false,
        };
        let mut collector = Collector { bindings, scope: MODULE, runs: true };
        collector.visit_body(body);
        collector.bindings
    }

    pub fn of(&self, variable: Variable<'a>) -> &[Binding<'a>] {
        self.by_variable.get(&variable).map_or(&[], Vec::as_slice)
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// Whether the file binds the name anywhere.
    pub fn defines(&self, name: &str) -> bool {
        self.by_variable.keys().any(|variable| variable.name == name)
    }

    /// The dotted name of something imported or built in, such as `builtins.list`.
    pub fn qualified(&self, expr: &'a Expr, scope: ScopeId) -> Option<String> {
        let name = match expr {
            Expr::Name(name) => name.id.as_str(),
            Expr::Attribute(attribute) => {
                return Some(self.qualified(&attribute.value, scope)? + "." + &attribute.attr);
            }
            _ => return None,
        };
        let mut variable = self.scopes.variable(scope, name);
        // Until a class binds its variable, the name is the module's.
        let is_early = |binding: &Binding<'_>| binding.from.is_none_or(|from| from > expr.start());
        if self.scopes[variable.owner].kind == crate::scope::ScopeKind::Class
            && self.of(variable).iter().all(is_early)
        {
            variable.owner = MODULE;
        }
        let bindings = self.of(variable);
        if variable.owner == MODULE && bindings.is_empty() {
            let is_typing = self.imports_all_of_typing && super::library::builtin(name).is_none();
            return Some(format!("{}.{name}", if is_typing { "typing" } else { "builtins" }));
        }
        bindings.iter().find_map(|binding| match &binding.meaning {
            Meaning::Import(name) => Some(name.clone()),
            _ => None,
        })
    }

    /// Its name in `typing`, if it is from there or from `typing_extensions`.
    pub fn typing_name(&self, expr: &'a Expr, scope: ScopeId) -> Option<String> {
        let qualified = self.qualified(expr, scope)?;
        let (module, name) = qualified.split_once('.')?;
        matches!(module, "typing" | "typing_extensions").then(|| name.to_owned())
    }
}

struct Collector<'a> {
    bindings: Bindings<'a>,
    scope: ScopeId,
    runs: bool,
}

impl<'a> Collector<'a> {
    fn bind(&mut self, name: &'a str, meaning: Meaning<'a>, from: TextSize) -> &mut Binding<'a> {
        let variable = self.bindings.scopes.variable(self.scope, name);
        // A function that binds it may be called at any time.
        let from = if variable.owner == self.scope { from } else { TextSize::default() };
        let binding =
            Binding { meaning, scope: self.scope, from: self.runs.then_some(from), is_lazy: false };
        self.bindings.by_variable.entry(variable).or_default().push_mut(binding)
    }

    fn inside(&mut self, stmt: &Stmt, walk: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.scope, self.bindings.scopes.of(stmt));
        walk(self);
        self.scope = outer;
    }

    fn parameters(&mut self, parameters: &'a ast::Parameters) {
        for parameter in parameters {
            let is_keywords =
                parameters.kwarg.as_ref().is_some_and(|it| it.range == parameter.range());
            let meaning = match parameter.annotation() {
                _ if is_keywords => Meaning::Keywords,
                Some(annotation) if !parameter.is_variadic() => Meaning::Annotated(annotation),
                _ => Meaning::Other,
            };
            self.bind(parameter.name(), meaning, TextSize::default());
        }
    }
}

impl<'a> Visitor<'a> for Collector<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let end = stmt.end();
        match stmt {
            Stmt::FunctionDef(def) => {
                self.bind(&def.name, Meaning::Other, end);
                self.inside(stmt, |this| {
                    this.parameters(&def.parameters);
                    this.visit_body(&def.body);
                });
            }
            Stmt::ClassDef(class) => {
                self.bind(&class.name, Meaning::Class, end);
                self.bindings.classes.push((class, self.scope));
                self.inside(stmt, |this| this.visit_body(&class.body));
            }
            Stmt::TypeAlias(alias) if let Expr::Name(name) = &*alias.name => {
                self.bind(&name.id, Meaning::Class, end);
            }
            Stmt::Assign(assign) if let [Expr::Name(name)] = &assign.targets[..] => {
                self.bind(&name.id, Meaning::Value(&assign.value), end);
                self.visit_expr(&assign.value);
            }
            Stmt::AnnAssign(assign) if let Expr::Name(name) = &*assign.target => {
                self.bind(&name.id, Meaning::Annotated(&assign.annotation), end).from = None;
                if let Some(value) = &assign.value {
                    self.bind(&name.id, Meaning::Value(value), end);
                    self.visit_expr(value);
                }
            }
            Stmt::Import(import) => {
                for alias in &import.names {
                    let name = imported_name(alias);
                    let module = if alias.asname.is_some() { &alias.name } else { name };
                    self.bind(name, Meaning::Import(module.to_owned()), end).is_lazy =
                        import.is_lazy;
                }
            }
            Stmt::ImportFrom(import) => {
                let module = super::imports::module_of(import);
                for alias in &import.names {
                    self.bindings.imports_all_of_typing |= module == "typing" && &alias.name == "*";
                    let meaning = Meaning::Import(format!("{module}.{}", alias.name));
                    self.bind(imported_name(alias), meaning, end).is_lazy = import.is_lazy;
                }
            }
            Stmt::If(stmt) if is_type_checking(&stmt.test) => {
                let runs = mem::replace(&mut self.runs, false);
                self.visit_body(&stmt.body);
                self.runs = runs;
                stmt.elif_else_clauses.iter().for_each(|it| self.visit_elif_else_clause(it));
            }
            _ => visitor::walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(name) if !name.ctx.is_load() => {
                _ = self.bind(&name.id, Meaning::Other, name.end())
            }
            Expr::Lambda(_) => {}
            _ => visitor::walk_expr(self, expr),
        }
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        clause.ifs.iter().for_each(|test| self.visit_expr(test));
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| _ = self.bind(name, Meaning::Other, name.end()));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        crate::scope::captured_name(pattern).into_iter().for_each(|name| {
            self.bind(name, Meaning::Other, name.end());
        });
        visitor::walk_pattern(self, pattern);
    }
}
