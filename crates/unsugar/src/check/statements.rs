//! Statements: definitions, jumps, imports and the nesting of blocks.

use super::Checker;
use super::units::{Block, Kind};
use crate::Version;
use crate::prologue::is_future;
use crate::scope::{LAZY_ANNOTATIONS, imported_name};
use ruff_python_ast::visitor::{Visitor, walk_stmt};
use ruff_python_ast::{self as ast, ExceptHandler, Expr, Stmt, TypeParam};
use ruff_text_size::{Ranged, TextRange};

use std::mem;

/// From this version there is room for one more block, which a generator takes for itself.
const GENERATORS_TAKE_A_BLOCK: Version = Version(13);
const TOO_MANY_BLOCKS: &str = "too many statically nested blocks";
const JUMP_FROM_EXCEPT_STAR: &str =
    "'break', 'continue' and 'return' cannot appear in an except* block";
const FUTURE_FEATURES: [&str; 10] = [
    "absolute_import",
    "annotations",
    "barry_as_FLUFL",
    "division",
    "generator_stop",
    "generators",
    "nested_scopes",
    "print_function",
    "unicode_literals",
    "with_statement",
];

impl<'a> Checker<'a> {
    pub(super) fn future_import(&mut self, import: &ast::StmtImportFrom) {
        if import.is_lazy {
            self.reject(import, "lazy from __future__ import is not allowed");
        }
        for ast::Alias { name, .. } in &import.names {
            if !FUTURE_FEATURES.contains(&name.as_str()) {
                self.reject(name, format!("future feature {name} is not defined"));
            }
        }
        self.import(&import.names, false);
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => self.function(function),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::TypeAlias(alias) => {
                self.expression(&alias.name);
                self.generic(alias.type_params.as_deref(), |this| {
                    this.within(Kind::Typing, |this| this.expression(&alias.value));
                });
            }
            Stmt::Return(jump) => self.return_statement(jump),
            Stmt::Break(jump) => self.leave_loop(jump.range, "'break' outside loop"),
            Stmt::Continue(jump) => self.leave_loop(jump.range, "'continue' not properly in loop"),
            Stmt::AnnAssign(assignment) => self.annotated_assignment(assignment),
            Stmt::AugAssign(assignment) => {
                match &*assignment.target {
                    // Unlike `x.__debug__ = 1`, this passes in most versions.
                    Expr::Attribute(target) => self.expression(&target.value),
                    target => self.expression(target),
                }
                self.expression(&assignment.value);
            }
            Stmt::For(for_loop) => {
                if for_loop.is_async {
                    self.require_async(for_loop.range, "'async for'");
                }
                self.expression(&for_loop.target);
                self.expression(&for_loop.iter);
                self.nested(for_loop.range, &[Block::Loop], &for_loop.body);
                self.visit_body(&for_loop.orelse);
            }
            Stmt::While(while_loop) => {
                self.expression(&while_loop.test);
                self.nested(while_loop.range, &[Block::Loop], &while_loop.body);
                self.visit_body(&while_loop.orelse);
            }
            Stmt::With(with) => {
                if with.is_async {
                    self.require_async(with.range, "'async with'");
                }
                for item in &with.items {
                    self.visit_with_item(item);
                }
                let blocks = vec![Block::Other; with.items.len()];
                self.nested(with.range, &blocks, &with.body);
            }
            Stmt::Try(try_statement) => self.try_statement(try_statement),
            Stmt::Match(match_statement) => self.match_statement(match_statement),
            Stmt::Import(import) => self.import(&import.names, import.is_lazy),
            Stmt::ImportFrom(import) if is_future(import) => self
                .reject(import, "from __future__ imports must occur at the beginning of the file"),
            Stmt::ImportFrom(import) => self.import(&import.names, import.is_lazy),
            _ => walk_stmt(self, statement),
        }
    }

    fn function(&mut self, function: &'a ast::StmtFunctionDef) {
        self.check_assignable(&function.name);
        self.defaults(&function.parameters);
        for decorator in &function.decorator_list {
            self.visit_decorator(decorator);
        }
        self.generic(function.type_params.as_deref(), |this| {
            let parameters = function.parameters.iter();
            for annotation in parameters.filter_map(|parameter| parameter.annotation()) {
                this.annotation(annotation, true);
            }
            if let Some(annotation) = &function.returns {
                this.annotation(annotation, true);
            }
            let kind = match function.is_async {
                true => Kind::AsyncFunction,
                false => Kind::Function,
            };
            let body = this.within(kind, |this| {
                this.parameters(&function.parameters);
                this.visit_body(&function.body);
            });
            if let Some(range) = body.returns_value.filter(|_| function.is_async && body.yields) {
                this.reject(range, "'return' with value in async generator");
            }
            if let Some(range) = body.fullest_block
                && (function.is_async || body.yields)
                && this.options.target >= GENERATORS_TAKE_A_BLOCK
            {
                this.reject(range, TOO_MANY_BLOCKS);
            }
        });
    }

    pub(super) fn defaults(&mut self, parameters: &'a ast::Parameters) {
        let parameters = parameters.iter_non_variadic_params();
        for default in parameters.filter_map(|parameter| parameter.default()) {
            self.expression(default);
        }
    }

    pub(super) fn parameters(&mut self, parameters: &'a ast::Parameters) {
        parameters.iter().for_each(|parameter| self.check_assignable(parameter.name()));
    }

    fn class(&mut self, class: &'a ast::StmtClassDef) {
        self.check_assignable(&class.name);
        for decorator in &class.decorator_list {
            self.visit_decorator(decorator);
        }
        self.generic(class.type_params.as_deref(), |this| {
            if let Some(arguments) = &class.arguments {
                if let [Expr::Generator(base)] = &*arguments.args
                    && !base.parenthesized
                {
                    this.reject(base, "invalid syntax");
                }
                this.arguments(arguments);
            }
            this.within(Kind::Class, |this| this.visit_body(&class.body));
        });
    }

    /// Runs `visit` in the scope of the type parameters, if there are any.
    fn generic(&mut self, parameters: Option<&'a ast::TypeParams>, visit: impl FnOnce(&mut Self)) {
        let Some(parameters) = parameters else {
            return visit(self);
        };
        self.within(Kind::Typing, |this| {
            let mut needs_default = false;
            for parameter in parameters.iter() {
                let name = parameter.name();
                this.check_assignable(name);
                if let TypeParam::TypeVar(variable) = parameter
                    && let Some(bound) = &variable.bound
                {
                    this.expression(bound);
                }
                match parameter.default() {
                    Some(default) if parameter.is_type_var_tuple() => this.element(default),
                    Some(default) => this.expression(default),
                    None if needs_default => this.reject(
                        name,
                        format!(
                            "non-default type parameter '{name}' follows default type parameter"
                        ),
                    ),
                    None => {}
                }
                needs_default |= parameter.default().is_some();
            }
            visit(this);
        });
    }

    fn annotation(&mut self, annotation: &'a Expr, is_evaluated: bool) {
        let skipped = self.postponed_annotations || !is_evaluated;
        let was_skipped = mem::replace(&mut self.never_compiled, skipped);
        if self.postponed_annotations || self.options.target >= LAZY_ANNOTATIONS {
            self.within(Kind::Annotation, |this| this.element(annotation));
        } else {
            self.element(annotation);
        }
        self.never_compiled = was_skipped;
    }

    fn annotated_assignment(&mut self, assignment: &'a ast::StmtAnnAssign) {
        self.expression(&assignment.target);
        // Without a value, each part of the index is evaluated on its own.
        if let (Expr::Subscript(target), None) = (&*assignment.target, &assignment.value)
            && let Expr::Tuple(index) = &*target.slice
            && let Some(starred) = index.iter().find(|part| part.is_starred_expr())
        {
            self.reject_code(starred, "can't use starred expression here");
        }
        let is_evaluated = !self.unit.is_function()
            && (assignment.simple || self.options.target < LAZY_ANNOTATIONS);
        self.annotation(&assignment.annotation, is_evaluated);
        if let Some(value) = &assignment.value {
            self.expression(value);
        }
    }

    fn return_statement(&mut self, jump: &'a ast::StmtReturn) {
        if !self.unit.is_function() {
            self.reject(jump, "'return' outside function");
        } else if self.unit.blocks.contains(&Block::ExceptStar) {
            self.reject(jump, JUMP_FROM_EXCEPT_STAR);
        }
        if let Some(value) = &jump.value {
            self.unit.returns_value.get_or_insert(jump.range);
            self.expression(value);
        }
    }

    fn leave_loop(&mut self, range: TextRange, outside_loop: &str) {
        match (self.unit.blocks.iter()).rfind(|block| **block != Block::Other) {
            Some(Block::Loop) => {}
            Some(_) => self.reject(range, JUMP_FROM_EXCEPT_STAR),
            None => self.reject(range, outside_loop),
        }
    }

    /// Visits `body`, which the compiler puts inside these blocks.
    fn nested(&mut self, statement: TextRange, blocks: &[Block], body: &'a [Stmt]) {
        let most = 20 + usize::from(self.options.target >= GENERATORS_TAKE_A_BLOCK);
        let outside = self.unit.blocks.len();
        self.unit.blocks.extend(blocks);
        if self.unit.blocks.len() > most {
            self.reject(statement, TOO_MANY_BLOCKS);
        } else if self.unit.blocks.len() == most {
            self.unit.fullest_block.get_or_insert(statement);
        }
        self.visit_body(body);
        self.unit.blocks.truncate(outside);
    }

    fn try_statement(&mut self, statement: &'a ast::StmtTry) {
        let was_inside = mem::replace(&mut self.unit.inside_try, true);
        let outside = self.unit.blocks.len();
        if !statement.finalbody.is_empty() {
            self.unit.blocks.push(Block::Other);
        }
        let guards: &[Block] = match statement.handlers.is_empty() {
            true => &[],
            false => &[Block::Other],
        };
        self.nested(statement.range, guards, &statement.body);
        self.handlers(statement);
        self.visit_body(&statement.orelse);
        self.visit_body(&statement.finalbody);
        self.unit.blocks.truncate(outside);
        self.unit.inside_try = was_inside;
    }

    fn handlers(&mut self, statement: &'a ast::StmtTry) {
        let block = match statement.is_star {
            true => Block::ExceptStar,
            false => Block::Other,
        };
        let mut handlers = statement.handlers.iter().peekable();
        while let Some(ExceptHandler::ExceptHandler(handler)) = handlers.next() {
            match &handler.type_ {
                Some(caught) => self.expression(caught),
                None if handlers.peek().is_some() => {
                    self.reject(handler, "default 'except:' must be last");
                }
                None => {}
            }
            if let Some(name) = &handler.name {
                self.check_assignable(name);
            }
            self.nested(handler.range(), &[block, Block::Other], &handler.body);
        }
    }

    fn import(&mut self, aliases: &[ast::Alias], is_lazy: bool) {
        let in_module = self.unit.kind == Kind::Module;
        for alias in aliases {
            let name = alias.asname.as_ref().unwrap_or(&alias.name);
            if is_lazy && (!in_module || self.unit.inside_try) {
                let message = "lazy import not allowed inside functions, classes or try blocks";
                self.reject(alias, message);
            }
            match imported_name(alias) {
                "*" if is_lazy => self.reject(alias, "lazy from ... import * is not allowed"),
                "*" if !in_module => self.reject(alias, "import * only allowed at module level"),
                "__debug__" => self.reject(name, "cannot assign to __debug__"),
                _ => {}
            }
        }
    }
}
