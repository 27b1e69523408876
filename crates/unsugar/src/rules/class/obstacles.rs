//! What only a real class body can do, and the private names that only it would mangle.

use crate::lower::{Lowerer, own_statements};
use ruff_python_ast::visitor::source_order::{self, SourceOrderVisitor};
use ruff_python_ast::{Alias, Expr, Identifier, Keyword, PatternKeyword, Stmt, StmtClassDef};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// Finds the private names of one class.
struct PrivateNames<'s> {
    source: &'s str,
    annotations_are_text: bool,
    starts: Vec<TextSize>,
    /// Some name is not to be had by a change of its text.
    has_odd_name: bool,
}

fn is_private(name: &str) -> bool {
    name.starts_with("__") && !name.ends_with("__")
}

impl PrivateNames<'_> {
    fn note(&mut self, name: &str, range: TextRange) {
        self.has_odd_name |= !name.is_ascii() && self.source[range] != *name;
        if is_private(name) && !name.contains('.') {
            self.starts.push(range.start());
        }
    }
}

impl<'a> SourceOrderVisitor<'a> for PrivateNames<'_> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let Stmt::ClassDef(class) = stmt else { return source_order::walk_stmt(self, stmt) };
        class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        self.visit_identifier(&class.name);
        class.arguments.iter().for_each(|arguments| self.visit_arguments(arguments));
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(name) => self.note(&name.id, name.range),
            _ => source_order::walk_expr(self, expr),
        }
    }

    fn visit_identifier(&mut self, name: &'a Identifier) {
        self.note(name, name.range());
    }

    fn visit_annotation(&mut self, annotation: &'a Expr) {
        if !self.annotations_are_text {
            self.visit_expr(annotation);
        }
    }

    fn visit_keyword(&mut self, keyword: &'a Keyword) {
        self.visit_expr(&keyword.value);
    }

    fn visit_pattern_keyword(&mut self, keyword: &'a PatternKeyword) {
        self.visit_pattern(&keyword.pattern);
    }

    fn visit_alias(&mut self, alias: &'a Alias) {
        self.has_odd_name |=
            [&alias.name].into_iter().chain(&alias.asname).any(|it| is_private(it));
    }
}

impl<'a> Lowerer<'a> {
    fn private_names(&self, class: &StmtClassDef) -> PrivateNames<'a> {
        let mut names = PrivateNames {
            source: self.layout.source,
            annotations_are_text: self.scopes.postpones_annotations,
            starts: Vec::new(),
            has_odd_name: false,
        };
        names.visit_body(&class.body);
        names
    }

    /// Has the printer write `__x` as `_C__x`, wherever it copies the body's text.
    pub(super) fn mangle_in_text(&mut self, class: &'a StmtClassDef) {
        let mangled = self.scopes.mangle(self.scopes.of(class.range), "__x");
        for start in self.private_names(class).starts {
            self.insert_in_text(start, mangled.trim_end_matches("__x"));
        }
    }

    /// Why the body of `class` cannot be a function, if it cannot.
    pub fn class_obstacle(&self, class: &'a StmtClassDef) -> Option<&'static str> {
        let id = self.scopes.of(class.range);
        let (scope, statements) = (&self.scopes[id], own_statements(&class.body));
        let count =
            |all: &mut dyn Iterator<Item = &Stmt>| all.filter(|it| it.is_ann_assign_stmt()).count();
        let has_branching_annotations =
            || count(&mut statements.iter().copied()) > count(&mut class.body.iter());
        let would_see_closure = scope.symbols.iter().any(|(name, symbol)| {
            let may_be_global = symbol.is_global || (symbol.is_local() && symbol.is_read);
            may_be_global && self.is_enclosing_variable(id, name)
        });
        let needs_variables = |stmt: &&'a Stmt| match stmt {
            Stmt::Match(_) => true,
            Stmt::AugAssign(stmt) => (stmt.target.as_name_expr())
                .is_some_and(|name| self.is_enclosing_variable(id, &name.id)),
            Stmt::Assert(_) => self.options.keep_asserts,
            Stmt::Try(stmt) if stmt.is_star => true,
            _ => self.needs_variable(stmt, |_| true),
        };
        let cell = scope.symbol("__class__");
        Some(if class.type_params.is_some() {
            "only a `class` statement gives a class type parameters"
        } else if scope.introspects() || cell.is_read || cell.is_nonlocal || cell.is_global {
            "this class's body looks at its own frame"
        } else if would_see_closure {
            "as a function, this class's body would see a variable around it that it does not see now"
        } else if statements.iter().any(needs_variables) {
            "a statement of this class's body needs its names to be variables"
        } else if self.defers_annotations() && has_branching_annotations() {
            "only a `class` statement can defer an annotation that is under a condition"
        } else if self.private_names(class).has_odd_name {
            "this class has a name that only the compiler can spell"
        } else {
            return None;
        })
    }
}
