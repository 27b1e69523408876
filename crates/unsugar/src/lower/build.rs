//! Builders for expressions, lines and blocks.

use super::{Counts, Lowerer, Origin};
use crate::code::{
    Call, Clause, ClauseKind, Code, Edit, Effect, Export, Kind, Line, Nesting, Precedence, Role,
    Simple, Template,
};
use crate::{Function, Rule};
use ruff_python_ast::Stmt;
use ruff_text_size::{Ranged, TextRange, TextSize};

pub(crate) fn edit(node: impl Ranged, code: Code<'_>) -> Edit<'_> {
    Edit { range: node.range(), code }
}

fn depth_of(codes: &[Code<'_>]) -> u8 {
    codes.iter().map(|code| code.depth).max().unwrap_or_default()
}

impl<'a> Lowerer<'a> {
    fn count(&self, change: impl FnOnce(&mut Counts)) {
        let mut counts = self.counts.get();
        change(&mut counts);
        self.counts.set(counts);
    }

    /// For a lowering that may only take text away.
    pub fn count_as_changed(&self) {
        self.count(|counts| counts.nodes += 1);
    }

    fn generated(&self, kind: Kind<'a>, at: Origin, depth: u8) -> Code<'a> {
        let uses_runtime = matches!(kind, Kind::Call(_) | Kind::Runtime(..));
        self.count(|counts| {
            counts.nodes += 1;
            counts.runtime_uses += usize::from(uses_runtime);
        });
        if uses_runtime {
            self.frame.uses_runtime.set(true);
        }
        Code { kind, depth, ..Code::source(at.range) }
    }

    /// A call of the runtime that is the lowering's own business.
    pub fn helper(&self, at: Origin, function: Function, arguments: &[Code<'a>]) -> Code<'a> {
        self.runtime_call(at, function, arguments, None, false)
    }

    /// A call of the runtime that does something which the user wrote.
    pub fn operation(&self, at: Origin, function: Function, arguments: &[Code<'a>]) -> Code<'a> {
        self.runtime_call(at, function, arguments, None, true)
    }

    /// An operation whose last argument Python evaluates first. Where that could be seen, the
    /// parameters' `names` keep the order.
    pub fn operation_last_first(
        &self,
        at: Origin,
        function: Function,
        names: &'static [&'static str],
        arguments: &[Code<'a>],
    ) -> Code<'a> {
        let (others, last) = arguments.split_at(arguments.len() - 1);
        let is_seen = others.iter().any(|other| !other.commutes_with(&last[0]));
        self.runtime_call(at, function, arguments, is_seen.then_some(names), true)
    }

    fn runtime_call(
        &self,
        at: Origin,
        function: Function,
        arguments: &[Code<'a>],
        keywords: Option<&'static [&'static str]>,
        is_site: bool,
    ) -> Code<'a> {
        let arguments = self.arena.alloc_slice_copy(arguments);
        let call =
            Call { rule: at.rule, function, arguments, keywords, is_site, within: at.within };
        let depth = depth_of(arguments).saturating_add(1);
        self.generated(Kind::Call(self.arena.alloc(call)), at, depth)
    }

    pub fn export(&self, at: Origin, export: Export) -> Code<'a> {
        self.generated(Kind::Runtime(at.rule, export), at, 0)
    }

    /// Python in which each `{}` takes the next of `holes`.
    pub fn template(&self, at: Origin, text: &'static str, holes: &[Code<'a>]) -> Code<'a> {
        let template = self.arena.alloc(Template {
            rule: at.rule,
            text,
            holes: self.arena.alloc_slice_copy(holes),
        });
        let depth = depth_of(holes).saturating_add(u8::from(text.contains('(')));
        self.generated(Kind::Template(template), at, depth)
    }

    /// All of `items`, joined by a template of two holes whose operator is associative.
    pub fn joined(&self, at: Origin, text: &'static str, items: &[Code<'a>]) -> Code<'a> {
        if let [only] = items {
            return *only;
        }
        let (left, right) = items.split_at(items.len() / 2);
        self.template(at, text, &[self.joined(at, text, left), self.joined(at, text, right)])
    }

    pub fn list(&self, items: &[Code<'a>]) -> Code<'a> {
        let kind = Kind::List(self.arena.alloc_slice_copy(items));
        Code { kind, depth: depth_of(items), ..Code::source(TextRange::default()) }
    }

    /// A name as a string literal.
    pub fn quoted(&self, name: &'a str) -> Code<'a> {
        self.count(|counts| counts.strings += 1);
        Code::quoted(name)
    }

    /// A string literal, quotes and all.
    pub fn string(&self, literal: &str) -> Code<'a> {
        self.count(|counts| counts.strings += 1);
        Code::text(self.arena.alloc_str(literal))
    }

    pub fn number(&self, number: impl std::fmt::Display) -> Code<'a> {
        Code::text(self.arena.alloc_str(&number.to_string()))
    }

    /// `code`, in parentheses if it binds more loosely than `least`.
    pub fn tight(&self, at: Origin, code: Code<'a>, least: Precedence) -> Code<'a> {
        if code.precedence >= least || code.precedence == Precedence::Bare {
            return code;
        }
        self.template(at, "({})", &[code]).with_effect(code.effect)
    }

    /// The source of `node` with those edits, which may come in any order.
    pub fn patch(&self, node: impl Ranged, edits: impl IntoIterator<Item = Edit<'a>>) -> Code<'a> {
        let changes = edits.into_iter().filter(|edit| !edit.code.is_source_of(edit.range));
        let mut changes = bumpalo::collections::Vec::from_iter_in(changes, self.arena);
        let source = Code::source(node.range());
        if changes.is_empty() {
            return source;
        }
        changes.sort_unstable_by_key(|edit| edit.range.start());
        let depth = changes.iter().map(|edit| edit.code.depth).max().unwrap_or_default();
        Code {
            kind: Kind::Patched { edits: changes.into_bump_slice(), origin: node.start() },
            depth,
            ..source
        }
    }

    /// Adds a statement, after saving the operands that were evaluated before it.
    pub fn emit(&mut self, code: Code<'a>) {
        self.emit_as(Role::Plain, code);
    }

    pub fn emit_as(&mut self, role: Role, code: Code<'a>) {
        if let Some(rule) = code.rule().filter(|_| role != Role::Inert) {
            self.save_operands(rule);
        }
        self.lines.push(Line::Simple(Simple { code, role, tail: None }));
    }

    pub fn line(&mut self, at: Origin, text: &'static str, holes: &[Code<'a>]) {
        self.emit(self.template(at, text, holes));
    }

    pub fn jump(&mut self, at: Origin, text: &'static str, holes: &[Code<'a>]) {
        self.emit_as(Role::Jump, self.template(at, text, holes));
    }

    pub fn set(&mut self, at: Origin, variable: Code<'a>, value: Code<'a>) {
        self.line(at, "{} = {}", &[variable, value]);
    }

    /// Evaluates `code` for what it does, if it does anything.
    pub fn discard(&mut self, at: Origin, code: Code<'a>) {
        if code.effect != Effect::None {
            self.line(at, "{}", &[code]);
        }
    }

    /// Brings along the comments above the source line that starts at `offset`.
    pub fn lead(&mut self, offset: TextSize) {
        self.lines.push(Line::Lead(offset));
    }

    /// The lines that `lower` emits. Its temporaries stay alive.
    pub(super) fn detached<T>(
        &mut self,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> (&'a [Line<'a>], T) {
        let start = self.lines.len();
        let result = lower(self);
        let lines = self.arena.alloc_slice_copy(&self.lines[start..]);
        self.lines.truncate(start);
        (lines, result)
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
        let clause = Clause { kind, header, colon, body, nesting: Nesting::of(body) };
        self.lines.push(Line::Clause(self.arena.alloc(clause)));
    }

    /// A generated header and its block.
    pub fn clause(
        &mut self,
        at: Origin,
        text: &'static str,
        holes: &[Code<'a>],
        body: impl FnOnce(&mut Self),
    ) {
        self.clause_for(None, at, text, holes, body);
    }

    /// The same in the place of a source header, whose comment and indentation it takes.
    pub fn clause_for(
        &mut self,
        header: Option<TextRange>,
        at: Origin,
        text: &'static str,
        holes: &[Code<'a>],
        body: impl FnOnce(&mut Self),
    ) {
        self.save_operands(at.rule);
        let body = self.block(body);
        let colon = header.map(TextRange::end);
        self.push_clause(ClauseKind::of(text), self.template(at, text, holes), colon, body);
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

    /// Runs `body` if the truth of `test` is `expected`.
    pub fn when(
        &mut self,
        at: Origin,
        test: Code<'a>,
        expected: bool,
        body: impl FnOnce(&mut Self),
    ) {
        if expected {
            self.clause(at, "if {}:", &[test], body);
        } else if self.on(Rule::Not) {
            // `_op.not_` may be overridden, and the user wrote no `not` here.
            self.clause(at, "if {}:", &[test], |_| {});
            self.clause(at, "else:", &[], body);
        } else {
            self.clause(at, "if not {}:", &[self.tight(at, test, Precedence::Not)], body);
        }
    }
}
