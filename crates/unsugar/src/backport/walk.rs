//! Sends each construct to the file that back-ports it.

use super::bindings::Bindings;
use super::edits::{Changes, Edits};
use super::header::Needs;
use super::newer_uses::{NewerUses, newer_uses};
use super::rules::Lowered;

use super::{BackportOptions, guards};
use crate::layout::Layout;
use crate::scope::{ScopeId, ScopeKind, Scopes, Variable};
use crate::target::{self, Syntax};
use crate::{Error, Version};
use bumpalo::Bump;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Operator, Stmt};
use ruff_python_parser::typing::ParsedAnnotation;
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem;
use typed_arena::Arena;

pub(super) struct Edited {
    pub edits: Changes,
    pub needs: Needs,
    pub warnings: Vec<(TextRange, String)>,
    /// The f-strings and t-strings in which an edit changed text that the program can read.
    pub shown_strings: Vec<TextRange>,
}

pub(super) fn edit(lowered: &Lowered, options: &BackportOptions) -> Result<Edited, Error> {
    crate::with_parsed(&lowered.code, options.target, |parsed, layout| {
        let (module, arena) = (parsed.syntax(), Bump::new());
        let scopes = Scopes::analyse(module, options.target, &arena)?;
        let body = &module.body[lowered.head..];
        let bindings = Bindings::collect(body, layout, &scopes);
        let newer_uses = newer_uses(body, &bindings, &scopes);
        let parsed_strings = Arena::new();
        let gaps = target::gaps(module, layout, options.target);
        let gaps = gaps.iter().map(|gap| (gap.syntax, gap.whole)).collect();
        let mut demands = Demands::default();
        loop {
            let when = if options.is_stub { When::Never } else { When::Now };
            let mut porter = Porter {
                arena: &arena,
                layout,
                scopes: &scopes,
                bindings: &bindings,
                newer_uses: &newer_uses,
                parsed_strings: &parsed_strings,
                gaps: &gaps,
                options,
                runtime: &lowered.runtime,
                place: Place { oldest: options.target, when, ..Place::default() },
                edits: Edits::new(layout),
                needs: Needs::of(lowered.helpers.clone()),
                renamed: FxHashMap::default(),
                demands: demands.clone(),
                warnings: Vec::new(),
                shown_strings: Vec::new(),
            };
            porter.outermost_body(body);
            if porter.demands == demands {
                let header = porter.header(&module.body, lowered.head);
                let Porter { edits, needs, warnings, shown_strings, .. } = porter;
                return Ok(Edited { edits: edits.finish(header), needs, warnings, shown_strings });
            }
            demands = porter.demands;
        }
    })
}

pub(super) struct Porter<'a> {
    // These stay the same throughout.
    pub arena: &'a Bump,
    pub layout: &'a Layout<'a>,
    pub scopes: &'a Scopes<'a>,
    pub bindings: &'a Bindings<'a>,
    pub newer_uses: &'a NewerUses,
    pub parsed_strings: &'a Arena<ParsedAnnotation>,
    gaps: &'a FxHashSet<(Syntax, TextRange)>,
    pub options: &'a BackportOptions,
    pub runtime: &'a str,

    pub place: Place,
    pub edits: Edits<'a>,
    pub needs: Needs,
    /// The variable that stands for each type parameter.
    pub renamed: FxHashMap<Variable<'a>, String>,
    pub demands: Demands,
    warnings: Vec<(TextRange, String)>,
    shown_strings: Vec<TextRange>,
}

/// What the walk may learn too late, so that it has to start again.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Demands {
    /// Lists of type parameters that cannot stay, though the target has the syntax.
    pub lowered: FxHashSet<ScopeId>,
    /// Those that an annotation names as text, which can see only globals.
    pub global: FxHashSet<ScopeId>,
    /// The file surely computes with types, so operands that show nothing may be types too.
    pub computes_types: bool,
}

/// Where the walk is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub scope: ScopeId,
    /// The statement around this that stands directly in a function or the module.
    pub outermost: TextSize,
    /// The oldest Python that gets here: the target, unless the program has asked for a newer one.
    pub oldest: Version,
    /// The program is ready for a name to be missing.
    pub is_guarded: bool,
    /// What stands here is a type, so a string is a forward reference.
    pub is_type: bool,
    pub when: When,
    /// This will be the body of a lambda, and has to go on seeing the variables of that class.
    pub lost_class: Option<ScopeId>,
}

impl Default for Place {
    fn default() -> Self {
        Self {
            scope: crate::scope::MODULE,
            outermost: TextSize::default(),
            oldest: Version::OLDEST,
            is_guarded: false,
            is_type: false,
            when: When::Now,
            lost_class: None,
        }
    }
}

/// When code is evaluated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum When {
    Now,
    /// From its text, in the module's globals, by whoever asks for an annotation.
    FromText,
    /// Only a type checker reads it.
    Never,
}

impl<'a> Porter<'a> {
    pub fn has_gap(&self, syntax: Syntax, node: impl Ranged) -> bool {
        self.gaps.contains(&(syntax, node.range()))
    }

    /// Whether this runs, and on a Python before `version`.
    pub fn runs_before(&self, version: Version) -> bool {
        self.place.when != When::Never && self.place.oldest < version
    }

    pub fn text(&self, node: impl Ranged) -> &'a str {
        &self.layout.source[node.range()]
    }

    pub fn variable(&self, name: &str) -> Variable<'a> {
        self.scopes.variable(self.place.scope, self.arena.alloc_str(name))
    }

    /// The function or module whose variable anything here can see.
    pub fn frame(&self) -> ScopeId {
        let mut around = self.scopes.outwards(self.place.scope);
        around.find(|id| self.scopes[*id].kind == ScopeKind::Function).unwrap_or_default()
    }

    pub fn warn(&mut self, node: impl Ranged, message: String) {
        self.warnings.push((node.range(), message));
    }

    pub fn at<T>(&mut self, place: Place, walk: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.place, place);
        let result = walk(self);
        self.place = outer;
        result
    }

    pub fn in_scope_of<T>(&mut self, node: impl Ranged, walk: impl FnOnce(&mut Self) -> T) -> T {
        let place = Place { scope: self.scopes.of(node), lost_class: None, ..self.place };
        self.at(place, walk)
    }

    pub fn as_type(&mut self, expr: &'a Expr) {
        self.at(Place { is_type: true, ..self.place }, |this| this.visit_expr(expr));
    }

    pub fn as_value(&mut self, expr: &'a Expr) {
        self.at(Place { is_type: false, ..self.place }, |this| this.visit_expr(expr));
    }

    /// Puts `opening` and `closing` around `node`, and walks it.
    pub fn wrap(
        &mut self,
        node: impl Ranged,
        [opening, closing]: [&str; 2],
        walk: impl FnOnce(&mut Self),
    ) {
        self.edits.insert(node.start(), opening);
        walk(self);
        self.edits.insert(node.end(), closing);
    }

    /// The text that `walk` makes of `node`, for the caller to put somewhere.
    pub fn rendered(&mut self, node: impl Ranged, walk: impl FnOnce(&mut Self)) -> String {
        let count = self.edits.count();
        walk(self);
        self.edits.take(count, node.range())
    }

    pub fn outermost_body(&mut self, body: &'a [Stmt]) {
        for stmt in body {
            self.at(Place { outermost: stmt.start(), ..self.place }, |this| this.visit_stmt(stmt));
        }
    }

    fn function(&mut self, stmt: &'a Stmt, def: &'a ast::StmtFunctionDef) {
        self.registration_by_annotation(def);
        self.decorators(&def.decorator_list);
        crate::lower::defaults(&def.parameters).for_each(|default| self.visit_expr(default));
        self.generic(stmt, &def.name, def.type_params.as_deref(), |this| {
            let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
            annotations.chain(def.returns.as_deref()).for_each(|it| this.annotation(it, true));
            this.in_scope_of(def, |this| this.outermost_body(&def.body));
        });
    }

    fn class(&mut self, stmt: &'a Stmt, class: &'a ast::StmtClassDef) {
        self.decorators(&class.decorator_list);
        self.generic_by_base(class);
        self.generic(stmt, &class.name, class.type_params.as_deref(), |this| {
            class.arguments.iter().for_each(|arguments| this.visit_arguments(arguments));
            this.in_scope_of(class, |this| this.visit_body(&class.body));
        });
    }

    fn annotated_assignment(&mut self, assign: &'a ast::StmtAnnAssign) {
        self.visit_expr(&assign.target);
        self.annotation(
            &assign.annotation,
            self.scopes[self.place.scope].kind != ScopeKind::Function,
        );
        match assign.value.as_deref() {
            Some(value) if self.is_typing(&assign.annotation, "TypeAlias") => {
                self.type_object(value)
            }
            value => value.into_iter().for_each(|value| self.visit_expr(value)),
        }
    }

    fn name(&mut self, expr: &'a Expr, name: &'a ast::ExprName) {
        let variable = self.variable(&name.id);
        let replacement = (self.type_parameter(variable))
            .or_else(|| self.class_variable(variable))
            .or_else(|| self.lazy_name(variable, name));
        match replacement {
            Some(text) => self.edits.replace(name, text),
            None if self.bindings.of(variable).is_empty() => _ = self.library_name(expr),
            None => {}
        }
    }

    fn comprehension(
        &mut self,
        expr: &'a Expr,
        clauses: &'a [ast::Comprehension],
        results: &[&'a Expr],
    ) {
        self.visit_expr(&clauses[0].iter);
        self.in_scope_of(expr, |this| {
            results.iter().for_each(|result| this.visit_expr(result));
            this.visit_expr(&clauses[0].target);
            clauses[0].ifs.iter().for_each(|test| this.visit_expr(test));
            clauses[1..].iter().for_each(|clause| this.visit_comprehension(clause));
        });
    }

    fn string(
        &mut self,
        expr: &'a Expr,
        elements: impl Iterator<Item = &'a ast::InterpolatedStringElement>,
    ) {
        for field in elements.filter_map(ast::InterpolatedStringElement::as_interpolation) {
            let count = self.edits.count();
            self.visit_expr(&field.expression);
            if self.edits.count() > count && (field.debug_text.is_some() || expr.is_t_string_expr())
            {
                self.shown_strings.push(expr.range());
            }
            field.format_spec.iter().for_each(|spec| self.string(expr, spec.elements.iter()));
        }
    }

    pub fn bare_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(name) if name.ctx.is_load() => self.name(expr, name),
            Expr::BinOp(binary) if binary.op == Operator::BitOr => self.bit_or(expr),
            Expr::Subscript(subscript) => self.subscript(subscript),
            Expr::StringLiteral(string) if self.place.is_type => self.quoted_type(string),
            Expr::Tuple(_) | Expr::List(_) | Expr::Starred(_) => visitor::walk_expr(self, expr),
            _ => self.at(Place { is_type: false, ..self.place }, |this| this.value(expr)),
        }
    }

    fn value(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Attribute(attribute) if attribute.ctx.is_load() => {
                if !self.library_name(expr) && !self.newer_attribute(attribute) {
                    self.visit_expr(&attribute.value);
                }
            }
            Expr::Call(call) => {
                self.check_call(call);
                self.registration(call);
                if !self.class_check(call) {
                    visitor::walk_expr(self, expr);
                }
            }
            Expr::Compare(compare) => {
                self.union_type_comparison(compare);
                visitor::walk_expr(self, expr);
            }
            Expr::If(choice) => {
                self.visit_expr(&choice.test);
                let [then, otherwise] = self.branches(&choice.test);
                self.at(then, |this| this.visit_expr(&choice.body));
                self.at(otherwise, |this| this.visit_expr(&choice.orelse));
            }
            Expr::Lambda(lambda) => {
                let defaults = lambda.parameters.iter().flat_map(|it| crate::lower::defaults(it));
                defaults.for_each(|default| self.visit_expr(default));
                self.in_scope_of(expr, |this| this.visit_expr(&lambda.body));
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension(expr, generators, &[elt]);
            }
            Expr::DictComp(dict) => {
                let results = Vec::from_iter(dict.key.as_deref().into_iter().chain([&*dict.value]));
                self.comprehension(expr, &dict.generators, &results);
            }
            Expr::FString(string) => self.string(expr, string.value.elements()),
            Expr::TString(string) => self.string(expr, string.value.elements()),
            _ => visitor::walk_expr(self, expr),
        }
    }
}

impl<'a> Visitor<'a> for Porter<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::FunctionDef(def) => self.function(stmt, def),
            Stmt::ClassDef(class) => self.class(stmt, class),
            Stmt::TypeAlias(alias) => self.type_statement(stmt, alias),
            Stmt::AnnAssign(assign) => self.annotated_assignment(assign),
            Stmt::AugAssign(assign) if assign.op == Operator::BitOr => {
                self.bit_or_assignment(assign)
            }
            Stmt::Import(_) | Stmt::ImportFrom(_) if self.has_gap(Syntax::LazyImport, stmt) => {
                self.lazy_import(stmt);
            }
            Stmt::Import(import) => self.import(import),
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::If(stmt) => self.if_statement(stmt),
            Stmt::Try(stmt) => {
                let is_guarded = self.place.is_guarded || guards::expects_missing_names(stmt);
                if !guards::imports_for_itself(stmt) {
                    self.at(Place { is_guarded, ..self.place }, |this| this.visit_body(&stmt.body));
                }
                stmt.handlers.iter().for_each(|handler| self.visit_except_handler(handler));
                self.visit_body(&stmt.orelse);
                self.visit_body(&stmt.finalbody);
            }
            Stmt::With(with) => {
                with.items.iter().for_each(|item| self.check_manager(&item.context_expr));
                match self.has_gap(Syntax::ParenthesizedWith, stmt) {
                    true => self.parenthesized_with(with),
                    false => visitor::walk_stmt(self, stmt),
                }
            }
            _ => visitor::walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        self.parenthesized_if_bare(expr);
    }
}
