//! Writes watched text, its source map and its probes.

use crate::print::Mapper;
use crate::{Options, Rewritten};
use ruff_text_size::TextRange;
use std::fmt::Write;
use std::ops::Range;
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Action, FIRST_PROBE, Interest, Probe};

pub(super) struct Writer<'a> {
    pub options: &'a Options,
    text: String,
    mapper: Mapper,
    probes: Vec<Probe>,
    indent: usize,
    unplaced_from: Option<usize>,
    /// Whether CPython's limit of 20 nested blocks leaves room for guards.
    pub has_guards: bool,
    /// How many probes' parentheses are open.
    pub depth: usize,
    /// Within an `assert` that pytest will take apart, where operators stay as they are written.
    pub keeps_operators: bool,
    /// Within the second, watched evaluation of a constant.
    pub is_in_constant: bool,
}

impl<'a> Writer<'a> {
    pub fn new(options: &'a Options) -> Self {
        let mapper = Mapper::new(true);
        Self {
            options,
            text: String::new(),
            mapper,
            probes: Vec::new(),
            indent: 0,
            unplaced_from: None,
            has_guards: true,
            depth: 0,
            keeps_operators: false,
            is_in_constant: false,
        }
    }

    pub fn finish(self) -> (Rewritten, Vec<Probe>) {
        let rewritten = Rewritten {
            code: self.text + "\n",
            changed: true,
            map: self.mapper.finish().0,
            ..Rewritten::default()
        };
        (rewritten, self.probes)
    }

    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Keeps what follows apart from a keyword before it.
    fn space(&mut self) {
        if !self.text.ends_with([' ', '\n', '(']) && !self.text.is_empty() {
            self.put(" ");
        }
    }

    pub fn copy(&mut self, node: Syntax, range: Range<u32>) {
        self.mapper.copied(self.text.len(), TextRange::new(range.start.into(), range.end.into()));
        self.put(&node.outline.text[range.start as usize..range.end as usize]);
    }

    /// The node's own text, with each child inside that written by `child`.
    pub fn splice<'o>(
        &mut self,
        node: Syntax<'o>,
        range: Range<u32>,
        mut child: impl FnMut(&mut Self, Syntax<'o>),
    ) {
        let mut from = range.start;
        for inner in
            node.children().filter(|it| it.kind != Kind::Block && range.contains(&it.range.start))
        {
            self.copy(node, from..inner.range.start);
            child(self, inner);
            from = inner.range.end;
        }
        self.copy(node, from..range.end);
    }

    /// What `write` writes stands for that range of the source.
    pub fn standing_for(&mut self, range: &Range<u32>, write: impl FnOnce(&mut Self)) {
        let mapping = self.mapper.open(
            self.text.len(),
            TextRange::new(range.start.into(), range.end.into()),
            None,
        );
        write(self);
        self.mapper.close(mapping, self.text.len());
    }

    /// What `write` writes has no line, so that no debugger or traceback shows it.
    pub fn unplaced(&mut self, write: impl FnOnce(&mut Self)) {
        self.unplaced_from = Some(self.text.len());
        write(self);
        self.end_unplaced();
    }

    /// `text` has a line even so, as a function must.
    pub fn put_placed(&mut self, text: &str) {
        let was_unplaced = self.end_unplaced();
        self.put(text);
        self.unplaced_from = was_unplaced.then_some(self.text.len());
    }

    fn end_unplaced(&mut self) -> bool {
        self.unplaced_from
            .take()
            .map(|start| self.mapper.bookkeeping(start..self.text.len()))
            .is_some()
    }

    pub fn new_line(&mut self) {
        self.put("\n");
        self.text.extend(std::iter::repeat_n(' ', self.indent));
    }

    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 1;
        write(self);
        self.indent -= 1;
    }

    /// A new probe, not yet called.
    pub fn probe(&mut self, node: Syntax, action: Action) {
        let _ = write!(self.text, "{}", FIRST_PROBE + self.probes.len() as u64);
        self.probes.push(Probe {
            node: node.id,
            action,
            interest: interest(node),
            is_name: node.variable().is_some(),
        });
    }

    /// A call of a new probe.
    pub fn call(&mut self, node: Syntax, action: Action, arguments: impl FnOnce(&mut Self)) {
        self.call_at(&position(node), node, action, arguments);
    }

    pub fn call_at(
        &mut self,
        range: &Range<u32>,
        node: Syntax,
        action: Action,
        arguments: impl FnOnce(&mut Self),
    ) {
        self.space();
        self.standing_for(range, |this| {
            this.probe(node, action);
            this.put("(");
            this.depth += 1;
            arguments(this);
            this.depth -= 1;
            this.put(")");
        });
    }
}

/// Where CPython places a node: an attribute on a later line than its object is placed from its
/// name on, and so is the call of such a method.
pub(super) fn position(node: Syntax) -> Range<u32> {
    let is_spread =
        || node.children().any(|it| it.kind == Kind::Starred || it.role == Role::Mapping);
    let attribute = match node.kind {
        Kind::Call if !is_spread() => node.child(Role::Callee),
        _ => Some(node),
    };
    match attribute.filter(|it| matches!(it.kind, Kind::Attribute(_)) && it.lines.0 != it.lines.1) {
        Some(it) => {
            let before = it.text().trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
            it.range.start + before.len() as u32..node.range.end
        }
        None => node.range.clone(),
    }
}

fn interest(node: Syntax) -> Interest {
    let is_assertion = |it: Syntax| match it.kind {
        Kind::Compare(_) => it.role == Role::Test && it.statement().kind == Kind::Assert,
        Kind::Call => it
            .child(Role::Callee)
            .and_then(Syntax::name)
            .is_some_and(|name| name.starts_with("assert")),
        _ => false,
    };
    match node.parent() {
        Some(parent) if node.role == Role::Object && matches!(parent.kind, Kind::Attribute(_)) => {
            Interest::Receiver
        }
        Some(parent) if node.role != Role::Callee && is_assertion(parent) => Interest::Asserted,
        _ => Interest::Usual,
    }
}
