//! Builders for expressions and simple statements.

use super::{Lowerer, Origin};
use crate::code::{
    Call, Code, Edit, Effect, Export, Jump, Kind, Line, Precedence, Role, Simple, Template,
};
use crate::{Function, Rule};

use ruff_text_size::{Ranged, TextRange, TextSize};

pub(crate) fn edit(node: impl Ranged, code: Code<'_>) -> Edit<'_> {
    Edit { range: node.range(), code }
}

fn depth_of(codes: &[Code<'_>]) -> u8 {
    codes.iter().map(|code| code.depth).max().unwrap_or_default()
}

impl<'a> Lowerer<'a> {
    fn generated(&self, kind: Kind<'a>, at: Origin, depth: u8) -> Code<'a> {
        let uses_runtime = matches!(kind, Kind::Call(_) | Kind::Runtime(..)) && !self.is_plain();
        self.output.count(|counts| {
            counts.nodes += 1;
            counts.runtime_uses += usize::from(uses_runtime);
        });
        if uses_runtime {
            self.frame.uses_runtime.set(true);
        }
        Code { kind, depth, ..Code::source(at.range) }
    }

    /// The parts of something generated. The `literal` rule applies to those that a rule wrote.
    fn holes(&self, codes: &[Code<'a>]) -> &'a [Code<'a>] {
        let codes = self.arena.alloc_slice_copy(codes);
        if self.on(Rule::Literal) {
            for code in &mut *codes {
                if let Kind::Text(word) = code.kind {
                    *code = self.singleton(word).unwrap_or(*code);
                }
            }
        }
        codes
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
    /// parameters' `names` keep the order, or in plain style a temporary does.
    pub fn operation_last_first(
        &mut self,
        at: Origin,
        function: Function,
        names: &'static [&'static str],
        arguments: &[Code<'a>],
    ) -> Code<'a> {
        let (others, last) = arguments.split_at(arguments.len() - 1);
        let is_seen = others.iter().any(|other| !other.commutes_with(&last[0]));
        if self.is_plain() {
            let mut arguments = arguments.to_vec();
            // Between mere variables, all that can differ is which one a NameError names.
            let acts = arguments.iter().any(|argument| argument.effect == Effect::Any);
            if is_seen && (acts || self.scopes.observers.name_errors) {
                arguments[others.len()] = self.save(at, names[others.len()], last[0]);
                // Otherwise they would be released before it.
                for (argument, name) in arguments.iter_mut().zip(names) {
                    if argument.effect == Effect::Any && self.releases_temporaries() {
                        *argument = self.save(at, name, *argument);
                    }
                }
            }
            return self.operation(at, function, &arguments);
        }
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
        if self.is_plain()
            && let Some(expansion) = self.expansion(at, function, arguments)
        {
            return expansion;
        }
        let counterpart = self.is_plain().then(|| self.counterpart(function));
        let (arguments, Origin { rule, within, .. }) = (self.holes(arguments), at);
        let call = Call { rule, function, counterpart, arguments, keywords, is_site, within };
        let depth = depth_of(arguments).saturating_add(1);
        self.generated(Kind::Call(self.arena.alloc(call)), at, depth)
    }

    pub fn export(&self, at: Origin, export: Export) -> Code<'a> {
        if self.is_plain() {
            return self.template(at, "{}", &[self.standard(export.name())]);
        }
        self.generated(Kind::Runtime(at.rule, export), at, 0)
    }

    /// Python in which each `{}` takes the next of `holes`.
    pub fn template(&self, at: Origin, text: &'static str, holes: &[Code<'a>]) -> Code<'a> {
        let template = self.arena.alloc(Template { rule: at.rule, text, holes: self.holes(holes) });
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
        let kind = Kind::List(self.holes(items));
        Code { kind, depth: depth_of(items), ..Code::source(TextRange::default()) }
    }

    /// A name as a string literal.
    pub fn quoted(&self, name: &'a str) -> Code<'a> {
        self.output.count(|counts| counts.strings += 1);
        Code::quoted(name)
    }

    /// A string literal, quotes and all.
    pub fn string(&self, literal: &str) -> Code<'a> {
        self.output.count(|counts| counts.strings += 1);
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
        self.output.lines.push(Line::Simple(Simple { code, role, tail: None }));
    }

    pub fn line(&mut self, at: Origin, text: &'static str, holes: &[Code<'a>]) {
        self.emit(self.template(at, text, holes));
    }

    pub fn jump(&mut self, at: Origin, jump: Jump, value: Option<Code<'a>>) {
        let keyword = Code::text(match jump {
            Jump::Return => "return",
            Jump::Raise => "raise",
            Jump::Break => "break",
            Jump::Continue => "continue",
        });
        let code = match value {
            Some(value) => self.template(at, "{} {}", &[keyword, value]),
            None => self.template(at, "{}", &[keyword]),
        };
        self.emit_as(Role::Jump(jump), code);
    }

    pub fn set(&mut self, at: Origin, variable: Code<'a>, value: Code<'a>) {
        match self.mapped_name(variable) {
            Some(name) => self.store(at, name, value),
            None => self.line(at, "{} = {}", &[variable, value]),
        }
    }

    /// Evaluates `code` for what it does, if it does anything.
    pub fn discard(&mut self, at: Origin, code: Code<'a>) {
        if code.effect != Effect::None {
            self.line(at, "{}", &[code]);
        }
    }

    /// Brings along the comments above the source line that starts at `offset`.
    pub fn lead(&mut self, offset: TextSize) {
        self.output.lines.push(Line::Lead(offset));
    }
}
