//! The walk that records every scope, and each use of a name in it.

use super::declare::Declaration;
use super::mangle::Private;
use super::{
    HANDLERS_BEFORE_ELSE, INLINED_COMPREHENSIONS, Introspection, LAZY_ANNOTATIONS, MODULE, Scope,
    ScopeId, ScopeKind, Scopes, Symbol, captured_name, imported_name, introspection,
};
use crate::{Error, Version, prologue};
use bumpalo::Bump;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, Identifier, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange};

pub(super) fn collect<'a>(
    module: &'a ast::ModModule,
    target: Version,
    arena: &'a Bump,
) -> Result<Scopes<'a>, Error> {
    let scopes = Scopes {
        arena,
        scopes: vec![Scope { start: module.start(), ..Scope::default() }],
        by_node: Default::default(),
        underscore_names: Default::default(),
        postpones_annotations: prologue::postpones_annotations(module),
        namespaces: Default::default(),
        observers: Default::default(),
    };
    let mut collector = Collector {
        scopes,
        target,
        current: MODULE,
        in_loop_target_of: None,
        nonlocals: Vec::new(),
        error: None,
    };
    collector.visit_body(&module.body);
    collector.check_nonlocals();
    collector.error.map_or(Ok(collector.scopes), Err)
}

pub(super) struct Collector<'a> {
    pub scopes: Scopes<'a>,
    target: Version,
    pub current: ScopeId,
    /// The comprehension between whose `for` and `in` the walk is.
    pub in_loop_target_of: Option<ScopeId>,
    pub nonlocals: Vec<(ScopeId, &'a Identifier)>,
    pub error: Option<Error>,
}

impl<'a> Collector<'a> {
    pub fn scope(&mut self) -> &mut Scope<'a> {
        &mut self.scopes.scopes[self.current]
    }

    pub fn symbol_in(&mut self, scope: ScopeId, mut name: &'a str) -> &mut Symbol {
        if name.starts_with('_') {
            name = self.scopes.mangle(self.current, name);
            self.scopes.underscore_names.insert(name);
            self.scopes.namespaces.note_special(name);
            self.scopes.observers.note(name);
        }
        self.scopes.scopes[scope].symbols.entry(name).or_default()
    }

    pub fn symbol(&mut self, name: &'a str) -> &mut Symbol {
        self.symbol_in(self.current, name)
    }

    pub fn bind(&mut self, name: &'a str) -> &mut Symbol {
        let symbol = self.symbol(name);
        symbol.bindings += 1;
        symbol
    }

    pub fn assign(&mut self, name: &'a str) -> &mut Symbol {
        let symbol = self.bind(name);
        symbol.is_assigned = true;
        symbol
    }

    fn inside(&mut self, kind: ScopeKind, node: TextRange, walk: impl FnOnce(&mut Self)) {
        use ScopeKind::{Annotations, Class, Comprehension, LazyType, TypeParameters};
        let (outer, inner) = (self.current, self.scopes.scopes.len());
        let around = &self.scopes[outer];
        let class = if around.kind == Class { Some(outer) } else { around.visible_class };
        let inlines = self.target >= INLINED_COMPREHENSIONS && around.visible_class.is_none();
        let scope = Scope {
            kind,
            parent: Some(outer),
            start: node.start(),
            private: around.private,
            visible_class: class
                .filter(|_| matches!(kind, TypeParameters | LazyType | Annotations)),
            is_inlined: kind == Comprehension && inlines,
            is_in_function: around.is_in_function || kind == ScopeKind::Function,
            is_never_run: around.is_never_run,
            ..Scope::default()
        };
        self.scopes.scopes.push(scope);
        // These two can share their range with a lambda or a comprehension.
        if !matches!(kind, LazyType | Annotations) {
            self.scopes.by_node.insert(node, inner);
        }
        self.current = inner;
        walk(self);
        self.current = outer;
        let Scope { lists_variables, evaluates_text, uses_class_cell, is_async, height, .. } =
            self.scopes[inner];
        let scope = self.scope();
        scope.uses_class_cell |= uses_class_cell;
        scope.height = scope.height.max(height + 1);
        if kind == Comprehension {
            scope.lists_variables |= lists_variables;
            scope.evaluates_text |= evaluates_text;
            scope.is_async |= is_async;
        }
    }

    /// Runs `walk` in the scope of the type parameters, if there are any. `class` is theirs.
    fn generic(
        &mut self,
        parameters: Option<&'a ast::TypeParams>,
        class: Option<&'a str>,
        walk: impl FnOnce(&mut Self),
    ) {
        let Some(parameters) = parameters else {
            return walk(self);
        };
        self.inside(ScopeKind::TypeParameters, parameters.range(), |this| {
            if let Some(class) = class {
                this.scope().private = Some(Private { class, only: Some(parameters) });
            }
            for parameter in parameters.iter() {
                this.type_parameter(parameter.name());
                let bound = parameter.as_type_var().and_then(|it| it.bound.as_deref());
                bound.into_iter().chain(parameter.default()).for_each(|it| this.lazy_type(it));
            }
            walk(this);
        });
    }

    fn lazy_type(&mut self, expr: &'a Expr) {
        self.inside(ScopeKind::LazyType, expr.range(), |this| this.visit_expr(expr));
    }

    /// `are_kept` is false for a local variable's, which nothing can ask for.
    fn annotations(&mut self, annotations: impl IntoIterator<Item = &'a Expr>, are_kept: bool) {
        let mut annotations = annotations.into_iter().peekable();
        let Some(first) = annotations.peek().map(|first| first.range()) else { return };
        let are_text = self.scopes.postpones_annotations;
        if !are_text && self.target < LAZY_ANNOTATIONS {
            return annotations.for_each(|annotation| self.visit_expr(annotation));
        }
        self.inside(ScopeKind::Annotations, first, |this| {
            this.scope().is_never_run |= are_text || !are_kept;
            annotations.for_each(|annotation| this.visit_expr(annotation));
        });
    }

    fn defaults(&mut self, parameters: &'a ast::Parameters) {
        for default in parameters.iter_non_variadic_params().filter_map(|p| p.default.as_deref()) {
            self.visit_expr(default);
        }
    }

    fn function(&mut self, def: &'a ast::StmtFunctionDef) {
        self.assign(&def.name);
        def.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.defaults(&def.parameters);
        self.generic(def.type_params.as_deref(), None, |this| {
            let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
            this.annotations(annotations.chain(def.returns.as_deref()), true);
            this.inside(ScopeKind::Function, def.range(), |this| {
                this.parameters(&def.parameters);
                this.visit_body(&def.body);
            });
        });
    }

    fn class(&mut self, class: &'a ast::StmtClassDef) {
        self.assign(&class.name);
        class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.generic(class.type_params.as_deref(), Some(&class.name), |this| {
            class.arguments.iter().for_each(|arguments| this.visit_arguments(arguments));
            this.inside(ScopeKind::Class, class.range(), |this| {
                this.scope().private = Some(Private { class: &class.name, only: None });
                this.visit_body(&class.body);
            });
        });
    }

    fn annotated_assignment(&mut self, assign: &'a ast::StmtAnnAssign) {
        match &*assign.target {
            Expr::Name(name) if assign.simple => self.annotate(name),
            // `(x): int` binds nothing.
            Expr::Name(_) if assign.value.is_none() => {}
            target => self.visit_expr(target),
        }
        if let Some(value) = assign.value.as_deref().filter(|_| self.current == MODULE) {
            self.scopes.namespaces.assigned(&assign.target, value);
        }
        let is_kept = self.scope().kind != ScopeKind::Function;
        self.annotations([&*assign.annotation], is_kept);
        assign.value.iter().for_each(|value| self.visit_expr(value));
    }

    fn comprehension(
        &mut self,
        expr: &'a Expr,
        clauses: &'a [ast::Comprehension],
        results: [Option<&'a Expr>; 2],
    ) {
        self.visit_expr(&clauses[0].iter);
        let kind =
            if expr.is_generator_expr() { ScopeKind::Generator } else { ScopeKind::Comprehension };
        self.inside(kind, expr.range(), |this| {
            for (index, clause) in clauses.iter().enumerate() {
                this.scope().is_async |= clause.is_async;
                if index > 0 {
                    this.visit_expr(&clause.iter);
                }
                let outer = this.in_loop_target_of.replace(this.current);
                this.visit_expr(&clause.target);
                this.in_loop_target_of = outer;
                clause.ifs.iter().for_each(|test| this.visit_expr(test));
            }
            results.into_iter().flatten().for_each(|result| this.visit_expr(result));
        });
    }

    fn name(&mut self, name: &'a ast::ExprName) {
        let id = name.id.as_str();
        match name.ctx {
            ExprContext::Store if self.assign(id).is_bound_outside => {
                self.reject_rebinding_by_loop(name)
            }
            ExprContext::Store => {}
            ExprContext::Del => self.assign(id).may_be_deleted = true,
            _ => self.read(id),
        }
    }

    fn read(&mut self, name: &'a str) {
        let symbol = self.symbol(name);
        symbol.is_read = true;
        symbol.is_read_first |= symbol.bindings == 0;
        self.scopes.namespaces.note(name);
        self.scopes.observers.note(name);
        self.scope().uses_class_cell |= matches!(name, "super" | "__class__");
        if name == "super" && !matches!(self.scope().kind, ScopeKind::Module | ScopeKind::Class) {
            self.read("__class__");
        }
    }
}

impl<'a> Visitor<'a> for Collector<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::FunctionDef(def) => self.function(def),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::Global(ast::StmtGlobal { names, .. }) => {
                names.iter().for_each(|name| self.declare(name, Declaration::Global));
            }
            Stmt::Nonlocal(ast::StmtNonlocal { names, .. }) => {
                names.iter().for_each(|name| self.declare(name, Declaration::Nonlocal));
            }
            Stmt::TypeAlias(alias) => {
                self.visit_expr(&alias.name);
                self.generic(alias.type_params.as_deref(), None, |it| it.lazy_type(&alias.value));
            }
            Stmt::Assign(assign) if self.current == MODULE => {
                for target in &assign.targets {
                    self.scopes.namespaces.assigned(target, &assign.value);
                }
                visitor::walk_stmt(self, stmt);
            }
            Stmt::For(each) => {
                visitor::walk_stmt(self, stmt);
                self.scopes.namespaces.note_loop(&each.iter, self.current == MODULE);
            }
            Stmt::AnnAssign(assign) => self.annotated_assignment(assign),
            Stmt::Try(stmt) if self.target < HANDLERS_BEFORE_ELSE => {
                self.visit_body(&stmt.body);
                self.visit_body(&stmt.orelse);
                stmt.handlers.iter().for_each(|handler| self.visit_except_handler(handler));
                self.visit_body(&stmt.finalbody);
            }
            _ => visitor::walk_stmt(self, stmt),
        }
    }

    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        self.scopes.namespaces.note(&alias.name);
        self.scopes.observers.note(&alias.name);
        match imported_name(alias) {
            "*" => self.scopes.namespaces.has_star_import = true,
            name => _ = self.bind(name),
        }
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        if let Some(name) = &clause.name {
            self.assign(name).may_be_deleted = true;
        }
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Some(name) = captured_name(pattern) {
            // A failed guard leaves its captures bound, in the middle of the `match`.
            self.assign(name).is_volatile = true;
        }
        visitor::walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if !self.scope().is_in_function {
            self.scopes.namespaces.note_listings(expr, self.current == MODULE);
        }
        match expr {
            Expr::Name(name) => return self.name(name),
            Expr::NumberLiteral(_) => return,
            Expr::StringLiteral(string) => {
                let only = string.as_single_part_string().filter(|it| it.starts_with("__"));
                return only.into_iter().for_each(|name| self.scopes.observers.note(name));
            }
            Expr::Compare(compare) => self.scopes.observers.note_comparison(compare),
            Expr::Yield(_) => self.scope().yields = true,
            Expr::Named(named) => {
                named.target.as_name_expr().into_iter().for_each(|target| self.walrus(target));
                return self.visit_expr(&named.value);
            }
            Expr::Lambda(lambda) => {
                lambda.parameters.iter().for_each(|parameters| self.defaults(parameters));
                return self.inside(ScopeKind::Function, lambda.range(), |this| {
                    lambda.parameters.iter().for_each(|parameters| this.parameters(parameters));
                    this.visit_expr(&lambda.body);
                });
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                return self.comprehension(expr, generators, [Some(elt), None]);
            }
            Expr::DictComp(dict) => {
                let results = [dict.key.as_deref(), Some(&dict.value)];
                return self.comprehension(expr, &dict.generators, results);
            }
            Expr::Await(_) => self.scope().is_async = true,
            Expr::Attribute(attribute) => {
                self.scopes.namespaces.note(&attribute.attr);
                self.scopes.namespaces.note_special(&attribute.attr);
                self.scopes.observers.note_attribute(attribute);
            }
            Expr::Call(call) => match introspection(call) {
                Some(Introspection::Evaluation) => self.scope().evaluates_text = true,
                Some(_) => self.scope().lists_variables = true,
                None => {}
            },
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }
}
