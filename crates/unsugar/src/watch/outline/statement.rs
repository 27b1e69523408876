//! Statements, as nodes of an outline.

use super::Builder;
use crate::rules::arithmetic;
use crate::scope::imported_name;
use ruff_python_ast::helpers::is_docstring_stmt;
use ruff_python_ast::visitor::source_order::{self, SourceOrderVisitor};
use ruff_python_ast::{self as ast, ExceptHandler, Identifier, Stmt};
use ruff_text_size::{Ranged, TextRange};
use unsugar_record::outline::{Kind, Pattern, Role};

impl<'a> Builder<'a> {
    pub(super) fn statements(&mut self, body: &'a [Stmt], may_have_docstring: bool) {
        for (index, stmt) in body.iter().enumerate() {
            match index == 0 && may_have_docstring && is_docstring_stmt(stmt) {
                true => self.simple(Kind::Declaration, stmt, |_| {}),
                false => self.statement(stmt),
            }
        }
    }

    fn simple(&mut self, kind: Kind, stmt: &Stmt, inside: impl FnOnce(&mut Self)) {
        self.node(kind, Role::Statement, stmt.range(), inside);
    }

    /// A statement or clause with a `header`, whose block is `body`, and what follows that.
    fn compound(
        &mut self,
        kind: Kind,
        role: Role,
        body: &'a [Stmt],
        header: impl FnOnce(&mut Self),
        rest: impl FnOnce(&mut Self),
    ) {
        self.node(kind, role, self.layout.header(body), |this| {
            header(this);
            this.block(body, Role::Body);
            rest(this);
        });
    }

    fn block(&mut self, body: &'a [Stmt], role: Role) {
        if !body.is_empty() {
            self.node(Kind::Block, role, self.layout.header(body), |this| {
                this.statements(body, false)
            });
        }
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        const STATEMENT: Role = Role::Statement;
        match stmt {
            Stmt::Expr(it) => {
                self.simple(Kind::Expression, stmt, |this| this.expr(&it.value, Role::Value))
            }
            Stmt::Assign(it) => self.simple(Kind::Assign, stmt, |this| {
                this.each(&it.targets, Role::Target);
                this.expr(&it.value, Role::Value);
            }),
            Stmt::AnnAssign(it) => self.simple(Kind::Annotated, stmt, |this| {
                this.expr(&it.target, Role::Target);
                this.optional(it.value.as_deref(), Role::Value);
            }),
            Stmt::AugAssign(it) => self.simple(Kind::Augmented(arithmetic(it.op)), stmt, |this| {
                this.expr(&it.target, Role::Target);
                this.expr(&it.value, Role::Value);
            }),
            Stmt::Delete(it) => {
                self.simple(Kind::Delete, stmt, |this| this.each(&it.targets, Role::Target))
            }
            Stmt::Return(it) => self
                .simple(Kind::Return, stmt, |this| this.optional(it.value.as_deref(), Role::Value)),
            Stmt::Raise(it) => self.simple(Kind::Raise, stmt, |this| {
                this.optional(it.exc.as_deref(), Role::Value);
                this.optional(it.cause.as_deref(), Role::Detail);
            }),
            Stmt::Assert(it) => self.simple(Kind::Assert, stmt, |this| {
                this.expr(&it.test, Role::Test);
                this.optional(it.msg.as_deref(), Role::Detail);
            }),
            Stmt::Import(it) => self.import(stmt, None, &it.names, it.is_lazy),
            Stmt::ImportFrom(it) => {
                let module =
                    ".".repeat(it.level as usize) + it.module.as_deref().unwrap_or_default();
                match &it.names[..] {
                    _ if module == "__future__" => self.simple(Kind::Declaration, stmt, |_| {}),
                    [only] if only.name.as_str() == "*" => {
                        self.simple(Kind::ImportStar(module.into()), stmt, |_| {})
                    }
                    names => self.import(stmt, Some(&module), names, it.is_lazy),
                }
            }
            Stmt::Break(_) => self.simple(Kind::Break, stmt, |_| {}),
            Stmt::Continue(_) => self.simple(Kind::Continue, stmt, |_| {}),
            Stmt::Global(_) | Stmt::Nonlocal(_) => self.simple(Kind::Declaration, stmt, |_| {}),
            Stmt::Pass(_) | Stmt::TypeAlias(_) | Stmt::IpyEscapeCommand(_) => {
                self.simple(Kind::Pass, stmt, |_| {})
            }
            Stmt::If(it) => self.compound(
                Kind::If,
                STATEMENT,
                &it.body,
                |this| this.expr(&it.test, Role::Test),
                |this| {
                    for clause in &it.elif_else_clauses {
                        match &clause.test {
                            Some(test) => this.compound(
                                Kind::If,
                                Role::Elif,
                                &clause.body,
                                |this| this.expr(test, Role::Test),
                                |_| {},
                            ),
                            None => this.block(&clause.body, Role::Else),
                        }
                    }
                },
            ),
            Stmt::While(it) => {
                let header = |this: &mut Self| this.expr(&it.test, Role::Test);
                self.compound(Kind::While, STATEMENT, &it.body, header, |this| {
                    this.block(&it.orelse, Role::Else)
                });
            }
            Stmt::For(it) => {
                let header = |this: &mut Self| {
                    this.expr(&it.target, Role::Target);
                    this.expr(&it.iter, Role::Iterable);
                };
                self.compound(Kind::For, STATEMENT, &it.body, header, |this| {
                    this.block(&it.orelse, Role::Else)
                });
            }
            Stmt::With(it) => self.with(it, 0),
            Stmt::Try(it) => self.compound(
                Kind::Try,
                STATEMENT,
                &it.body,
                |_| {},
                |this| {
                    for ExceptHandler::ExceptHandler(handler) in &it.handlers {
                        let header = |this: &mut Self| {
                            this.optional(handler.type_.as_deref(), Role::Value);
                            handler
                                .name
                                .iter()
                                .for_each(|name| this.name(name, Role::Target, name));
                        };
                        this.compound(Kind::Handler, Role::Handler, &handler.body, header, |_| {});
                    }
                    this.block(&it.orelse, Role::Else);
                    this.block(&it.finalbody, Role::Finally);
                },
            ),
            Stmt::Match(it) => {
                let last = self.layout.line(it.start()).code.end();
                self.node(Kind::Match, STATEMENT, TextRange::new(it.start(), last), |this| {
                    this.expr(&it.subject, Role::Value);
                    it.cases.iter().for_each(|case| this.case(case));
                });
            }
            Stmt::FunctionDef(it) => {
                let scope = self.scope_of(it);
                self.definition(
                    Kind::Function(scope),
                    &it.decorator_list,
                    &it.name,
                    &it.body,
                    |this| {
                        this.parameters(&it.parameters, scope);
                        if it.is_async {
                            this.within(scope, Self::mark_resumable);
                        }
                    },
                );
            }
            Stmt::ClassDef(it) => {
                // A generic class has its bases evaluated in a frame of their own.
                let bases = it.arguments.as_deref().filter(|_| it.type_params.is_none());
                self.definition(
                    Kind::Class(self.scope_of(it)),
                    &it.decorator_list,
                    &it.name,
                    &it.body,
                    |this| {
                        bases.into_iter().for_each(|bases| this.arguments(bases));
                    },
                );
            }
        }
    }

    fn definition(
        &mut self,
        kind: Kind,
        decorators: &'a [ast::Decorator],
        name: &'a Identifier,
        body: &'a [Stmt],
        header: impl FnOnce(&mut Self),
    ) {
        let (Kind::Function(scope) | Kind::Class(scope)) = kind else {
            unreachable!("these define")
        };
        let range = self.layout.header(body);
        self.node(kind, Role::Statement, range, |this| {
            this.each(decorators.iter().map(|it| &it.expression), Role::Decorator);
            this.name(name, Role::Target, name);
            header(this);
            this.within(scope, |this| {
                this.node(Kind::Block, Role::Body, range, |this| this.statements(body, true));
            });
        });
    }

    fn import(
        &mut self,
        stmt: &Stmt,
        from: Option<&str>,
        aliases: &'a [ast::Alias],
        is_lazy: bool,
    ) {
        self.simple(Kind::Import { is_lazy: is_lazy || self.imports_may_be_lazy }, stmt, |this| {
            for alias in aliases {
                let name = alias.name.as_str().into();
                let role = match from {
                    Some(module) => Role::Imported(module.into(), Some(name)),
                    None => Role::Imported(name, None),
                };
                this.name(imported_name(alias), role, alias);
            }
        });
    }

    fn with(&mut self, with: &'a ast::StmtWith, index: usize) {
        let (item, header) = (&with.items[index], self.layout.header(&with.body));
        self.node(Kind::With { is_async: with.is_async }, Role::Statement, header, |this| {
            this.expr(&item.context_expr, Role::Value);
            this.optional(item.optional_vars.as_deref(), Role::Target);
            this.node(Kind::Block, Role::Body, header, |this| match index + 1 < with.items.len() {
                true => this.with(with, index + 1),
                false => this.statements(&with.body, false),
            });
        });
    }

    fn case(&mut self, case: &'a ast::MatchCase) {
        let pattern = match &case.pattern {
            ast::Pattern::MatchAs(ast::PatternMatchAs { pattern: None, name: Some(_), .. }) => {
                Pattern::Capture
            }
            ast::Pattern::MatchSequence(it) => {
                let named = it.patterns.iter().filter(|it| !it.is_match_star()).count();
                Pattern::Sequence(named as u32, named < it.patterns.len())
            }
            ast::Pattern::MatchMapping(_) => Pattern::Mapping,
            ast::Pattern::MatchClass(_) => Pattern::Class,
            _ => Pattern::Other,
        };
        let header = |this: &mut Self| {
            let mut captures = Captures(Vec::new());
            captures.visit_pattern(&case.pattern);
            this.node(Kind::Pattern(pattern), Role::Target, case.pattern.range(), |this| {
                captures.0.iter().for_each(|name| this.name(name, Role::Target, name));
            });
            this.optional(case.guard.as_deref(), Role::Test);
        };
        self.compound(Kind::Case, Role::Case, &case.body, header, |_| {});
    }
}

/// The names that a pattern binds, each once.
struct Captures<'a>(Vec<&'a Identifier>);

impl<'a> SourceOrderVisitor<'a> for Captures<'a> {
    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        source_order::walk_pattern(self, pattern);
        let (ast::Pattern::MatchAs(ast::PatternMatchAs { name, .. })
        | ast::Pattern::MatchStar(ast::PatternMatchStar { name, .. })
        | ast::Pattern::MatchMapping(ast::PatternMatchMapping { rest: name, .. })) = pattern
        else {
            return;
        };
        let new = name.as_ref().filter(|name| self.0.iter().all(|known| known.id != name.id));
        self.0.extend(new);
    }
}
