//! The walk that records every scope, and each use of a name in it.

use super::{MODULE, Scope, ScopeId, ScopeKind, Scopes, Symbol, mangle};
use crate::Function;
use bumpalo::Bump;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange};

pub(super) fn collect<'a>(module: &'a ast::ModModule, arena: &'a Bump) -> Scopes<'a> {
    let mut collector =
        Collector { scopes: Scopes::default(), current: MODULE, class: None, arena };
    collector.scopes.scopes.push(new_scope(ScopeKind::Module, None, module.range));
    collector.visit_body(&module.body);
    collector.scopes
}

fn new_scope<'a>(kind: ScopeKind, parent: Option<ScopeId>, node: TextRange) -> Scope<'a> {
    Scope {
        kind,
        parent,
        start: node.start(),
        symbols: Default::default(),
        lists_variables: false,
        evaluates_text: false,
        uses_class_cell: false,
        is_async: false,
        walrus_targets: Vec::new(),
    }
}

/// Whether naming this gives a way to a module's variables, or to the builtins.
fn reaches_globals(name: &str) -> bool {
    matches!(
        name,
        "globals"
            | "locals"
            | "vars"
            | "exec"
            | "eval"
            | "builtins"
            | "__builtins__"
            | "__main__"
            | "__globals__"
            | "f_globals"
            | "f_locals"
            | "modules"
            | "__import__"
            | "importlib"
            | "patch"
    )
}

struct Collector<'a> {
    scopes: Scopes<'a>,
    current: ScopeId,
    class: Option<&'a str>,
    arena: &'a Bump,
}

impl<'a> Collector<'a> {
    fn scope(&mut self) -> &mut Scope<'a> {
        &mut self.scopes.scopes[self.current]
    }

    fn symbol_in(&mut self, scope: ScopeId, mut name: &'a str) -> &mut Symbol {
        if name.starts_with('_') {
            name = mangle(name, self.class, self.arena);
            self.scopes.underscore_names.insert(name);
        }
        self.scopes.scopes[scope].symbols.entry(name).or_default()
    }

    fn symbol(&mut self, name: &'a str) -> &mut Symbol {
        self.symbol_in(self.current, name)
    }

    fn bind(&mut self, name: &'a str) -> &mut Symbol {
        let symbol = self.symbol(name);
        symbol.bindings += 1;
        symbol
    }

    fn inside(&mut self, kind: ScopeKind, node: TextRange, walk: impl FnOnce(&mut Self)) {
        let (outer, inner) = (self.current, self.scopes.scopes.len());
        self.scopes.scopes.push(new_scope(kind, Some(outer), node));
        self.scopes.by_node.insert(node, inner);
        self.current = inner;
        walk(self);
        self.current = outer;
        let Scope { lists_variables, evaluates_text, uses_class_cell, is_async, .. } =
            self.scopes[inner];
        let scope = self.scope();
        scope.uses_class_cell |= uses_class_cell;
        if kind == ScopeKind::Comprehension {
            scope.lists_variables |= lists_variables;
            scope.evaluates_text |= evaluates_text;
            scope.is_async |= is_async;
        }
    }

    fn with_type_parameters(
        &mut self,
        parameters: Option<&'a ast::TypeParams>,
        walk: impl FnOnce(&mut Self),
    ) {
        let Some(parameters) = parameters else {
            return walk(self);
        };
        self.inside(ScopeKind::TypeParameters, parameters.range(), |this| {
            for parameter in parameters.iter() {
                this.bind(parameter.name().as_str());
            }
            this.visit_type_params(parameters);
            walk(this);
        });
    }

    fn defaults(&mut self, parameters: &'a ast::Parameters) {
        for default in parameters.iter_non_variadic_params().filter_map(|p| p.default.as_deref()) {
            self.visit_expr(default);
        }
    }

    fn bind_parameters(&mut self, parameters: &'a ast::Parameters) {
        for parameter in parameters {
            self.bind(parameter.name().as_str()).is_parameter = true;
        }
    }

    fn function(&mut self, def: &'a ast::StmtFunctionDef) {
        self.bind(def.name.as_str());
        def.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.defaults(&def.parameters);
        self.with_type_parameters(def.type_params.as_deref(), |this| {
            let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
            annotations
                .chain(def.returns.as_deref())
                .for_each(|annotation| this.visit_expr(annotation));
            this.inside(ScopeKind::Function, def.range(), |this| {
                this.bind_parameters(&def.parameters);
                this.visit_body(&def.body);
            });
        });
    }

    fn class(&mut self, class: &'a ast::StmtClassDef) {
        self.bind(class.name.as_str());
        class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.with_type_parameters(class.type_params.as_deref(), |this| {
            let outer = this.class;
            if class.type_params.is_some() {
                this.class = None;
            }
            if let Some(arguments) = &class.arguments {
                this.visit_arguments(arguments);
            }
            this.class = Some(class.name.as_str());
            this.inside(ScopeKind::Class, class.range(), |this| this.visit_body(&class.body));
            this.class = outer;
        });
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
                this.visit_expr(&clause.target);
                clause.ifs.iter().for_each(|test| this.visit_expr(test));
            }
            results.into_iter().flatten().for_each(|result| this.visit_expr(result));
        });
    }

    /// `:=` binds in the nearest scope that is not a comprehension.
    fn walrus(&mut self, name: &'a str) {
        let mut id = self.current;
        while self.scopes[id].is_comprehension() {
            self.symbol_in(id, name);
            let scope = &mut self.scopes.scopes[id];
            if !scope.walrus_targets.contains(&name) {
                scope.walrus_targets.push(name);
            }
            id = scope.parent.unwrap_or(MODULE);
        }
        let symbol = self.symbol_in(id, name);
        symbol.bindings += 1;
        symbol.is_volatile = true;
    }

    fn name(&mut self, name: &'a ast::ExprName) {
        let id = name.id.as_str();
        match name.ctx {
            ExprContext::Store => _ = self.bind(id),
            ExprContext::Del => self.bind(id).may_be_deleted = true,
            _ => {
                let symbol = self.symbol(id);
                symbol.is_read_first |= symbol.bindings == 0;
                self.scope().uses_class_cell |= matches!(id, "super" | "__class__");
                self.scopes.has_dynamic_globals |= reaches_globals(id);
            }
        }
    }
}

impl<'a> Visitor<'a> for Collector<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::FunctionDef(def) => self.function(def),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::Global(global) => {
                global.names.iter().for_each(|name| self.symbol(name.as_str()).is_global = true);
            }
            Stmt::Nonlocal(nonlocal) => {
                nonlocal
                    .names
                    .iter()
                    .for_each(|name| self.symbol(name.as_str()).is_nonlocal = true);
            }
            Stmt::TypeAlias(alias) => {
                self.visit_expr(&alias.name);
                self.with_type_parameters(alias.type_params.as_deref(), |this| {
                    this.visit_expr(&alias.value)
                });
            }
            Stmt::Assign(assign) if self.current == MODULE => {
                for name in assign.targets.iter().filter_map(Expr::as_name_expr) {
                    (self.scopes.own_namespace).assigned(name.id.as_str(), &assign.value);
                }
                visitor::walk_stmt(self, stmt);
            }
            // `(x): int` binds nothing.
            Stmt::AnnAssign(assign)
                if !assign.simple && assign.value.is_none() && assign.target.is_name_expr() =>
            {
                self.visit_expr(&assign.annotation);
            }
            _ => visitor::walk_stmt(self, stmt),
        }
    }

    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        self.scopes.has_dynamic_globals |= reaches_globals(&alias.name);
        match alias.asname.as_ref().unwrap_or(&alias.name).as_str() {
            "*" => self.scopes.has_star_import = true,
            dotted => _ = self.bind(dotted.split('.').next().unwrap_or(dotted)),
        }
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        if let Some(name) = &clause.name {
            self.bind(name.as_str()).may_be_deleted = true;
        }
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Pattern::MatchAs(ast::PatternMatchAs { name: Some(name), .. })
        | Pattern::MatchStar(ast::PatternMatchStar { name: Some(name), .. })
        | Pattern::MatchMapping(ast::PatternMatchMapping { rest: Some(name), .. }) = pattern
        {
            // A failed guard leaves its captures bound, in the middle of the `match`.
            self.bind(name.as_str()).is_volatile = true;
        }
        visitor::walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(name) => return self.name(name),
            Expr::StringLiteral(_) | Expr::NumberLiteral(_) => return,
            Expr::Named(named) => {
                if let Expr::Name(target) = &*named.target {
                    self.walrus(target.id.as_str());
                }
                return self.visit_expr(&named.value);
            }
            Expr::Lambda(lambda) => {
                lambda.parameters.iter().for_each(|parameters| self.defaults(parameters));
                return self.inside(ScopeKind::Function, lambda.range(), |this| {
                    lambda
                        .parameters
                        .iter()
                        .for_each(|parameters| this.bind_parameters(parameters));
                    this.visit_expr(&lambda.body);
                });
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                return self.comprehension(expr, generators, [Some(elt), None]);
            }
            Expr::DictComp(dict) => {
                return self.comprehension(
                    expr,
                    &dict.generators,
                    [dict.key.as_deref(), Some(&dict.value)],
                );
            }
            Expr::Await(_) => self.scope().is_async = true,
            Expr::Attribute(attribute) => {
                self.scopes.has_dynamic_globals |= reaches_globals(&attribute.attr);
                if attribute.attr.as_str() == "__prepare__" {
                    self.scopes.underscore_names.insert("__prepare__");
                }
            }
            Expr::Call(call) => match introspection(call) {
                Some("eval" | "exec") => self.scope().evaluates_text = true,
                Some(_) => self.scope().lists_variables = true,
                None => {}
            },
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }
}

/// The builtin's name, if this call may look at the variables of the frame that makes it.
pub(crate) fn introspection(call: &ast::ExprCall) -> Option<&str> {
    let function = match &*call.func {
        // An earlier rewrite has made it `_op.hiding(eval, ...)`.
        Expr::Call(inner)
            if inner.func.as_attribute_expr()?.attr.as_str() == Function::Hiding.name() =>
        {
            inner.arguments.args.first()?
        }
        function => function,
    };
    let name = function.as_name_expr()?.id.as_str();
    let arguments = &call.arguments.args;
    let looks = match name {
        "locals" | "vars" | "dir" => arguments.is_empty(),
        "eval" | "exec" => !arguments.get(1).is_some_and(Expr::is_dict_expr),
        _ => false,
    };
    looks.then_some(name)
}
