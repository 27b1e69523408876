//! Sends each kind of statement to its rule, and gives it its comments back.

use super::frame::Place;
use super::{Lowerer, Sink, edit};
use crate::code::{Code, Jump, Kind, Line, Role, Simple};
use crate::{Reader, Rule};
use ruff_python_ast::{Expr, Stmt, StmtExpr, StmtRaise, StmtReturn};
use ruff_text_size::{Ranged, TextRange};

impl<'a> Lowerer<'a> {
    pub fn suite(&mut self, body: &'a [Stmt]) {
        self.suite_of(body, Self::statement);
    }

    pub(super) fn suite_of(&mut self, body: &'a [Stmt], lower: fn(&mut Self, &'a Stmt)) {
        let source = self.layout.source;
        let shares_line = |left: &Stmt, right: &Stmt| {
            source[TextRange::new(left.end(), right.start())].trim_matches([' ', '\t']) == ";"
        };
        for line in body.chunk_by(shares_line) {
            let start = self.output.lines.len();
            line.iter().for_each(|stmt| lower(self, stmt));
            // Joined, they would hide a jump, and the compiler has no use for it.
            if line.len() > 1 && self.reader == Reader::Person {
                self.join(start, line);
            }
        }
    }

    /// Puts `a; b` back on one line, if each is still one statement.
    fn join(&mut self, start: usize, statements: &[Stmt]) {
        let pairs = self.output.lines[start..].chunks(2).zip(statements);
        let edits: Option<Vec<_>> = (pairs.map(|pair| match pair {
            // The rules that restructure a statement go by the roles of its lines.
            ([Line::Lead(_), Line::Simple(simple)], stmt)
                if simple.role == Role::Plain || !self.restructures() =>
            {
                Some(edit(stmt, simple.code))
            }
            _ => None,
        }))
        .collect();
        if let Some(edits) =
            edits.filter(|edits| self.output.lines.len() - start == 2 * edits.len())
        {
            let range = edits[0].range.cover(edits[edits.len() - 1].range);
            self.output.lines.truncate(start + 1);
            self.output.lines.push(Line::Simple(Simple {
                code: self.patch(range, edits),
                role: Role::Plain,
                tail: Some(range.end()),
            }));
        }
    }

    pub(super) fn statement(&mut self, stmt: &'a Stmt) {
        self.lead(stmt.start());
        let (start, live, taken) =
            (self.output.lines.len(), self.live_temporaries(), self.temporaries.taken_count());
        let in_loop = Place { in_loop: true, ..self.place };
        match stmt {
            Stmt::FunctionDef(def) => self.function(def),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::If(stmt) => self.if_statement(stmt),
            Stmt::While(stmt) => self.in_place_of(in_loop, |this| this.while_statement(stmt)),
            Stmt::For(stmt) if self.iterates_over_globals(stmt) => {
                self.in_place_of(in_loop, |this| this.without_new_globals(stmt))
            }
            Stmt::For(stmt) => self.in_place_of(in_loop, |this| this.for_statement(stmt)),
            Stmt::With(stmt) => self.with_statement(stmt),
            Stmt::Try(stmt) => self.try_statement(stmt),
            Stmt::Match(stmt) => self.match_statement(stmt),
            _ => {
                self.simple_statement(stmt);
                // A declaration that has gone needs nothing in its place.
                let is_declaration = stmt.is_global_stmt() || self.frame.namespace.is_some();
                if self.output.lines.len() == start && !is_declaration {
                    match self.on(Rule::Pass) {
                        true => self.emit(self.pass(stmt.range())),
                        false => self.line(Rule::Assignment.at(stmt), "pass", &[]),
                    }
                }
                if let Some(Line::Simple(last)) = self.output.lines.last_mut() {
                    last.tail = Some(stmt.end()).filter(|_| last.role != Role::Release);
                }
            }
        }
        self.release(live);
        self.temporaries.give_back(taken);
    }

    fn simple_statement(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Expr(stmt) => self.expression_statement(stmt),
            Stmt::Assign(assign) => self.assignment(assign),
            Stmt::AugAssign(assign) => self.augmented(assign),
            Stmt::AnnAssign(assign) => self.annotated_assignment(assign),
            Stmt::Delete(delete) => self.delete_statement(delete),
            Stmt::Return(stmt) => self.return_statement(stmt),
            Stmt::Raise(StmtRaise { exc: Some(error), cause: Some(cause), .. })
                if self.on(Rule::RaiseFrom) =>
            {
                self.raise_from(Rule::RaiseFrom.at(stmt), error, cause)
            }
            Stmt::Pass(_) if self.on(Rule::Pass) => self.emit(self.pass(stmt.range())),
            Stmt::Global(stmt) => self.global(stmt),
            Stmt::Nonlocal(_) => self.emit_as(Role::Inert, Code::source(stmt.range())),
            Stmt::Raise(stmt) => self.raise_statement(stmt),
            Stmt::Assert(assert) => self.assert(assert),
            Stmt::Import(import) => self.import(import),
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::Break(_) => self.emit_as(Role::Jump(Jump::Break), Code::source(stmt.range())),
            Stmt::Continue(_) => {
                self.emit_as(Role::Jump(Jump::Continue), Code::source(stmt.range()))
            }
            _ => self.emit(Code::source(stmt.range())),
        }
    }

    fn expression_statement(&mut self, stmt: &'a StmtExpr) {
        let live = self.live_temporaries();
        let value = self.expr(&stmt.value);
        // A notebook displays the value of a cell's last statement.
        let is_shown = self.options.cell
            && self.layout.line(stmt.start()).indents == 0
            && self.layout.ends_code(stmt.end());
        let is_leftover = matches!(value.kind, Kind::Text(_))
            || (stmt.value.is_named_expr() && value.range != stmt.value.range());
        if is_shown || !is_leftover {
            self.emit(self.patch(stmt, [edit(&*stmt.value, value)]));
        }
        if is_shown {
            self.disown(live);
        }
    }

    fn return_statement(&mut self, stmt: &'a StmtReturn) {
        match stmt.value.as_deref() {
            Some(value @ Expr::If(_)) if self.on(Rule::Conditional) => {
                self.deliver(Rule::Conditional.at(stmt), value, Sink::Return);
            }
            value => {
                let code = self.keep(stmt, value);
                self.emit_as(Role::Jump(Jump::Return), code);
            }
        }
    }

    fn raise_statement(&mut self, stmt: &'a StmtRaise) {
        let live = self.live_temporaries();
        let mark = self.operands(stmt.exc.as_deref().into_iter().chain(stmt.cause.as_deref()));
        let edits = self.take_edits(mark);
        // An exception that a temporary holds would make a cycle with its own traceback.
        let is_held = edits.iter().any(|edit| matches!(edit.code.kind, Kind::Text(_)));
        let code = self.patch(stmt, edits);
        self.holding(if is_held { live } else { self.live_temporaries() }, |this| {
            this.emit_as(Role::Jump(Jump::Raise), code)
        });
    }
}
