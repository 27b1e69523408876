//! Builders for blocks and compound statements.

use super::{Lowerer, Origin};
use crate::code::{Clause, ClauseKind, Code, Kind, Line, Nesting, Precedence};
use crate::{Function, Rule};
use ruff_python_ast::Stmt;
use ruff_text_size::{TextRange, TextSize};

/// The first line of a generated clause.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Opening<'a> {
    If(Code<'a>),
    IfNot(Code<'a>),
    /// Tests a flag after the user's statements, where no line of the source is run.
    IfPending(Code<'a>),
    Elif(Code<'a>),
    Else,
    While(Code<'a>),
    For {
        is_async: bool,
        target: Code<'a>,
        iterable: Code<'a>,
    },
    With {
        is_async: bool,
        manager: Code<'a>,
        target: Option<Code<'a>>,
    },
    Try,
    ExceptAll,
    Except {
        class: Code<'a>,
        name: Option<Code<'a>>,
    },
    Finally,
    Def {
        is_async: bool,
        name: Code<'a>,
        parameters: Code<'a>,
    },
}

impl<'a> Lowerer<'a> {
    /// Opens a clause with `opening`, and ends it after `body`. If it stands in the place of the
    /// source's `header`, it takes that one's comment and indentation.
    pub fn push_generated(
        &mut self,
        header: Option<TextRange>,
        at: Origin,
        opening: Opening<'a>,
        body: &'a [Line<'a>],
    ) {
        use {ClauseKind as K, Opening as O};
        let prefix = |is_async| Code::text(if is_async { "async " } else { "" });
        let (kind, text, holes): (_, _, &[_]) = match opening {
            O::If(test) => (K::If, "if {}:", &[test]),
            O::IfNot(test) => (K::If, "if not {}:", &[test]),
            O::IfPending(flag) => (K::FlagTest, "if {}:", &[flag]),
            O::Elif(test) => (K::Elif, "elif {}:", &[test]),
            O::Else => (K::Else, "else:", &[]),
            O::While(test) => (K::Loop, "while {}:", &[test]),
            O::For { is_async, target, iterable } => {
                (K::Loop, "{}for {} in {}:", &[prefix(is_async), target, iterable])
            }
            O::With { is_async, manager, target: None } => {
                (K::With(1), "{}with {}:", &[prefix(is_async), manager])
            }
            O::With { is_async, manager, target: Some(target) } => {
                (K::With(1), "{}with {} as {}:", &[prefix(is_async), manager, target])
            }
            O::Try => (K::Try, "try:", &[]),
            O::ExceptAll => (K::Except, "except:", &[]),
            O::Except { class, name: None } => (K::Except, "except {}:", &[class]),
            O::Except { class, name: Some(name) } => {
                (K::Except, "except {} as {}:", &[class, name])
            }
            O::Finally => (K::Finally, "finally:", &[]),
            O::Def { is_async, name, parameters } => {
                (K::Definition, "{}def {}({}):", &[prefix(is_async), name, parameters])
            }
        };
        let test = match opening {
            O::If(test) | O::IfPending(test) | O::Elif(test) | O::While(test) => {
                self.kept_test(test)
            }
            _ => None,
        };
        self.push_test(
            kind,
            self.template(at, text, holes),
            test,
            header.map(TextRange::end),
            body,
        );
    }

    /// A clause's `test`, if a rule will want it.
    pub fn kept_test(&self, test: Code<'a>) -> Option<&'a Code<'a>> {
        self.restructures().then(|| &*self.arena.alloc(test))
    }

    /// A generated header and its block.
    pub fn clause(&mut self, at: Origin, opening: Opening<'a>, body: impl FnOnce(&mut Self)) {
        self.clause_for(None, at, opening, body);
    }

    /// The same in the place of the source's `header`.
    pub fn clause_for(
        &mut self,
        header: Option<TextRange>,
        at: Origin,
        opening: Opening<'a>,
        body: impl FnOnce(&mut Self),
    ) {
        self.save_operands(at.rule);
        let body = self.block(body);
        self.push_generated(header, at, opening, body);
    }

    /// A generated `while`.
    pub fn repeat(
        &mut self,
        header: Option<TextRange>,
        at: Origin,
        test: Code<'a>,
        body: impl FnOnce(&mut Self),
    ) {
        self.clause_for(header, at, Opening::While(test), |this| {
            this.step(at, body);
            this.test_once_a_round(at);
        });
    }

    /// Runs `body` if the truth of `test` is `expected`.
    pub fn when(
        &mut self,
        at: Origin,
        test: Code<'a>,
        expected: bool,
        body: impl FnOnce(&mut Self),
    ) {
        if expected {
            self.clause(at, Opening::If(test), body);
        } else if self.options.uses_library() {
            let test = match test.kind {
                Kind::Call(call)
                    if call.function == Function::Truth
                        && self.is_plain()
                        && self.on(Rule::Not) =>
                {
                    call.arguments[0]
                }
                _ => test,
            };
            self.clause(at, Opening::If(self.opposite(at, test)), body);
        } else if self.on(Rule::Not) && !self.is_only_run() {
            // `_op.not_` may be overridden, and the user wrote no `not` here.
            self.clause(at, Opening::If(test), |_| {});
            self.clause(at, Opening::Else, body);
        } else {
            self.clause(at, Opening::IfNot(self.tight(at, test, Precedence::Not)), body);
        }
    }

    /// The lines that `lower` emits. Its temporaries stay alive.
    pub fn detached<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> (&'a [Line<'a>], T) {
        let start = self.output.lines.len();
        let result = lower(self);
        let lines = self.arena.alloc_slice_copy(&self.output.lines[start..]);
        self.output.lines.truncate(start);
        (lines, result)
    }

    pub fn last_line(&self) -> Option<&Line<'a>> {
        self.output.lines.last()
    }

    /// Emits lines that were lowered earlier.
    pub fn extend(&mut self, lines: &[Line<'a>]) {
        self.output.lines.extend(lines);
    }

    /// The lines that `lower` emits, as a block that may or may not run.
    pub fn block(&mut self, lower: impl FnOnce(&mut Self)) -> &'a [Line<'a>] {
        let (live, bound) = (self.live_temporaries(), self.names.bound_count());
        let (lines, ()) = self.detached(|this| {
            lower(this);
            this.release(live);
        });
        self.names.forget_bound(bound);
        lines
    }

    pub fn push_clause(
        &mut self,
        kind: ClauseKind,
        header: Code<'a>,
        colon: Option<TextSize>,
        body: &'a [Line<'a>],
    ) {
        self.push_test(kind, header, None, colon, body);
    }

    pub fn push_test(
        &mut self,
        kind: ClauseKind,
        header: Code<'a>,
        test: Option<&'a Code<'a>>,
        colon: Option<TextSize>,
        body: &'a [Line<'a>],
    ) {
        let clause = Clause { kind, header, test, colon, body, nesting: Nesting::of(body) };
        self.output.lines.push(Line::Clause(self.arena.alloc(clause)));
    }

    /// A source header, perhaps patched, and its block.
    pub fn kept_clause(
        &mut self,
        kind: ClauseKind,
        header: Code<'a>,
        body: impl FnOnce(&mut Self),
    ) {
        let body = self.block(body);
        self.push_clause(kind, header, Some(header.range.end()), body);
    }

    /// The source's `else:` or `finally:` with these statements, if there are any.
    pub fn kept_suite(&mut self, kind: ClauseKind, body: &'a [Stmt]) {
        if !body.is_empty() {
            let header = self.layout.header(body);
            self.lead(header.start());
            self.kept_clause(kind, Code::source(header), |this| this.suite(body));
        }
    }
}
