//! What output that is only compiled does otherwise, so that debuggers and other tools see the
//! source's own lines and attributes. None of it changes what a program does.
//!
//! A line in [`Role::Bookkeeping`] gets no position, and so gives no line event.

use super::temporaries::Temporary;
use super::{Lowerer, Opening, Origin};
use crate::code::{ClauseKind, Code, Jump, Line, Role};
use crate::{Reader, Version};
use ruff_python_ast::ExprAttribute;

/// From here, a class lists the attributes that its methods assign on `self`.
const STATIC_ATTRIBUTES: Version = Version(13);

impl<'a> Lowerer<'a> {
    /// Whether nobody reads the output, and no recorder follows it.
    ///
    /// Such output has no `finally` or flag of its own after the user's statements. Coverage tools
    /// would take a line there for a branch, and without one they would lose the real branch. So
    /// it leaves the jumps of `for`, `else` and `except*` to the interpreter.
    pub fn is_only_run(&self) -> bool {
        self.reader == Reader::Compiler && self.options.first_site.is_none()
    }

    /// Whether no override sees its operations either, so that one with a known answer can go.
    pub fn only_the_model_sees(&self) -> bool {
        self.is_only_run() && self.options.runtime.is_none()
    }

    /// Gives a line event to a header that may come to no code.
    pub fn mark_line(&mut self, at: Origin) {
        if self.reader == Reader::Compiler {
            self.line(at, "pass", &[]);
        }
    }

    /// Runs `clauses`, whose header uses the temporaries made since there were `live`. Each of
    /// its blocks must start by deleting the temporaries that it is given.
    pub fn holding_for_header(
        &mut self,
        live: usize,
        clauses: impl FnOnce(&mut Self, &[Temporary<'a>]),
    ) {
        if !self.is_only_run() {
            return self.holding(live, |this| clauses(this, &[]));
        }
        let held = self.disown(live);
        clauses(self, &held);
    }

    /// Deletes temporaries where the code at `at` has just run. Without a line of its own, a
    /// function that ended there would return from none.
    pub fn delete_on_line(&mut self, at: Origin, temporaries: &[Temporary<'a>]) {
        if !self.is_only_run() {
            return self.delete(temporaries);
        }
        let names: Vec<_> = temporaries.iter().map(|temporary| temporary.name).collect();
        self.delete_names(Role::Plain, at, &names);
    }

    /// Deletes temporaries that may have been deleted already.
    pub fn delete_if_bound(&mut self, temporaries: &[Temporary<'a>]) {
        for Temporary { at, name } in temporaries {
            self.emit_as(Role::Bookkeeping, self.template(*at, "{} = None", &[*name]));
        }
        self.delete_as(Role::Bookkeeping, temporaries);
    }

    /// Ends the body of a generated `while`. The compiler repeats the test there, and jumps back
    /// to the body, which gives each round two line events. A `continue` leaves one.
    pub(super) fn test_once_a_round(&mut self, at: Origin) {
        if self.reader == Reader::Compiler {
            self.emit_as(Role::Bookkeeping, self.template(at, "continue", &[]));
        }
    }

    /// Follows `try: body`, to delete `held` on every way out. If no jump leaves `body`, an
    /// `except` and an `else` can do that for the `finally`. Only the first needs a line, so that
    /// the frame which an exception leaves has one.
    pub(super) fn release_finally(
        &mut self,
        at: Origin,
        body: &[Line<'a>],
        held: &[Temporary<'a>],
    ) {
        if self.reader != Reader::Compiler || jumps_out(body, false) {
            return self.clause(at, Opening::Finally, |this| this.delete(held));
        }
        self.clause(at, Opening::ExceptAll, |this| {
            this.delete_as(Role::Plain, held);
            this.jump(at, Jump::Raise, None);
        });
        self.clause(at, Opening::Else, |this| this.delete_as(Role::Bookkeeping, held));
    }

    /// `if 0: self.name = 0`, from which the compiler fills `__static_attributes__`.
    pub fn declare_static_attribute(&mut self, at: Origin, attribute: &ExprAttribute) {
        let is_own = attribute.value.as_name_expr().is_some_and(|object| object.id == "self");
        if self.reader == Reader::Compiler && is_own && self.targets(STATIC_ATTRIBUTES) {
            let name = Code::source(attribute.attr.range);
            self.emit_as(Role::Bookkeeping, self.template(at, "if 0: self.{} = 0", &[name]));
        }
    }
}

fn jumps_out(lines: &[Line<'_>], in_loop: bool) -> bool {
    lines.iter().any(|line| match line {
        Line::Simple(simple) => match simple.role {
            Role::Jump(Jump::Return) => true,
            Role::Jump(Jump::Break | Jump::Continue) => !in_loop,
            _ => false,
        },
        Line::Clause(clause) if clause.kind != ClauseKind::Definition => {
            jumps_out(clause.body, in_loop || clause.kind == ClauseKind::Loop)
        }
        _ => false,
    })
}
