//! Prints lowered code. Whatever came from the source is copied from it, comments included.

mod code;
mod mapper;

use crate::code::{Clause, ClauseKind, Code, Line, Role, Simple};
use crate::layout::{self, Layout};
use crate::{Options, Rule, Site, SourceMap, rules};
pub(crate) use mapper::Mapper;
use ruff_text_size::{TextLen, TextRange, TextSize};
use std::collections::BTreeSet;

/// A lowered module.
pub(crate) struct Module<'a> {
    /// The docstring, the `__future__` imports, and the runtime's binding if the source has one.
    pub head: &'a [Line<'a>],
    pub body: &'a [Line<'a>],
    /// Text to go before these places in the source, in their order.
    pub insertions: &'a [(TextSize, &'a str)],
}

pub(crate) struct Printed {
    pub text: String,
    pub map: SourceMap,
    pub sites: Vec<Site>,
    /// The runtime's functions that the text names. Collected only for a standalone prelude.
    pub helpers: BTreeSet<&'static str>,
}

/// Prints `module`, with the lines of `binding` between its head and its body.
pub(crate) fn print(
    module: &Module<'_>,
    binding: &str,
    runtime: &str,
    layout: &Layout<'_>,
    options: &Options,
) -> Printed {
    let run = |stranded: Vec<TextRange>| {
        let mut printer = Printer {
            layout,
            options,
            runtime,
            insertions: module.insertions,
            out: String::with_capacity(2 * layout.source.len()),
            indent: String::new(),
            source_indent: "",
            in_finally: false,
            furthest: TextSize::default(),
            mapper: Mapper::new(options.source_map),
            helpers: BTreeSet::new(),
            site_count: 0,
            lead_printed: TextSize::default(),
            comment_printed: vec![false; layout.comments.len()],
            stranded,
        };
        printer.module(module, binding);
        printer
    };
    let mut printer = run(Vec::new());
    // A comment inside text that was replaced is known only now. It goes above its statement.
    let comments = layout.comments.iter().zip(&printer.comment_printed).rev();
    let stranded: Vec<_> =
        comments.filter(|(_, printed)| !**printed).map(|(range, _)| *range).collect();
    if !stranded.is_empty() {
        drop(printer);
        printer = run(stranded);
    }
    let (map, sites) = printer.mapper.finish();
    Printed { text: printer.out, map, sites, helpers: printer.helpers }
}

struct Printer<'p> {
    layout: &'p Layout<'p>,
    options: &'p Options,
    runtime: &'p str,
    insertions: &'p [(TextSize, &'p str)],
    out: String,
    indent: String,
    /// The indentation that the current statement had in the source.
    source_indent: &'p str,
    in_finally: bool,
    /// The latest start in the source of any line printed so far.
    furthest: TextSize,
    mapper: Mapper,
    helpers: BTreeSet<&'static str>,
    site_count: u32,
    /// Blank lines and comments before this offset are printed already.
    lead_printed: TextSize,
    comment_printed: Vec<bool>,
    /// Comments that no copied text holds, last first.
    stranded: Vec<TextRange>,
}

impl Printer<'_> {
    fn module(&mut self, module: &Module<'_>, binding: &str) {
        self.block(module.head);
        if !binding.is_empty() {
            self.binding(module, binding);
        }
        self.block(module.body);
        let end = self.layout.source.text_len();
        self.stranded_comments(end);
        self.source_indent = "";
        self.trivia(TextRange::new(self.layout.end_of_code(), end));
        if !self.layout.source.ends_with(['\n', '\r']) {
            self.out.truncate(self.out.trim_end_matches(['\n', '\r']).len());
        }
    }

    fn binding(&mut self, module: &Module<'_>, binding: &str) {
        let next = match module.body.first() {
            Some(Line::Lead(start)) => *start,
            _ => self.layout.end_of_code(),
        };
        let line = *self.layout.line(next);
        if line.code.start() == next {
            let split = self.layout.above(&line);
            self.trivia(TextRange::new(line.lead, split));
            self.lead_printed = split;
        }
        let node = self.mapper.open(self.out.len(), TextRange::empty(next), None);
        for text in binding.lines().chain([""]) {
            self.out.push_str(text);
            self.out.push_str(self.layout.newline);
        }
        self.mapper.close(node, self.out.len());
    }

    fn block(&mut self, lines: &[Line<'_>]) {
        for line in lines {
            match line {
                Line::Lead(start) => self.lead(*start),
                Line::Simple(simple) => {
                    self.out.push_str(&self.indent);
                    self.simple(simple);
                }
                Line::Clause(clause) => self.clause(clause),
            }
        }
    }

    fn simple(&mut self, simple: &Simple<'_>) {
        // An exception that passes a `finally` leaves its frame on the last line there.
        let is_bookkeeping = match simple.role {
            Role::Release => !self.in_finally && self.is_past(&simple.code),
            role => role == Role::Bookkeeping,
        };
        self.line(&simple.code, is_bookkeeping);
        self.end_line(simple.tail);
    }

    /// Whether `code` would take a debugger back to a line that it has left.
    fn is_past(&self, code: &Code<'_>) -> bool {
        let start = code.range.start();
        self.options.source_map
            && start < self.furthest
            && !self.layout.on_same_line(start, self.furthest)
    }

    fn line(&mut self, code: &Code<'_>, is_bookkeeping: bool) {
        let start = self.out.len();
        self.furthest = self.furthest.max(code.range.start());
        self.code(code);
        if is_bookkeeping {
            self.mapper.bookkeeping(start..self.out.len());
        }
    }

    fn clause(&mut self, clause: &Clause<'_>) {
        let is_untouched = clause.kind == ClauseKind::Untouched;
        if is_untouched && !clause.body.is_empty() && self.indent != self.source_indent {
            return self.block(clause.body);
        }
        self.out.push_str(&self.indent);
        self.line(&clause.header, clause.kind == ClauseKind::FlagTest);
        if is_untouched {
            return self.end_line(clause.colon);
        }
        // A one-line suite stays one while nothing was added to it.
        if let (Some(colon), [Line::Lead(start), Line::Simple(only)]) = (clause.colon, clause.body)
            && clause.header.is_kept()
            && self.layout.line(*start).code.contains(colon)
        {
            self.copy(TextRange::new(colon, *start));
            return self.simple(only);
        }
        self.end_line(clause.colon);
        let outer = (self.indent.len(), self.source_indent);
        let unit = clause.colon.and_then(|colon| {
            let header = self.layout.indent(self.layout.line(colon));
            let body = self.layout.indent(self.layout.next_line(colon)?);
            body.strip_prefix(header).filter(|unit| layout::is_indent(unit))
        });
        self.indent.push_str(unit.unwrap_or(self.layout.indent_unit));
        let in_finally =
            std::mem::replace(&mut self.in_finally, clause.kind == ClauseKind::Finally);
        self.block(clause.body);
        self.in_finally = in_finally;
        if clause.body.iter().all(|line| matches!(line, Line::Lead(_))) {
            self.out.push_str(&self.indent);
            let idle = match self.options.rules.contains(Rule::Pass) {
                true => rules::idle(clause.kind == ClauseKind::Definition),
                false => "pass",
            };
            self.line(&Code::text(idle), true);
            self.end_line(None);
        }
        self.indent.truncate(outer.0);
        self.source_indent = outer.1;
    }

    /// Ends the line as the source does after `tail`, if that is the end of a line there.
    fn end_line(&mut self, tail: Option<TextSize>) {
        let line =
            tail.map(|end| self.layout.line(end)).filter(|line| Some(line.code.end()) == tail);
        let mut ending = "";
        if let Some(line) = line {
            let rest = TextRange::new(line.code.end(), line.newline.start());
            if !self.layout.source[rest].trim_start().starts_with('\\') {
                self.copy(rest);
            }
            ending = &self.layout.source[line.newline];
        }
        self.out.push_str(if ending.is_empty() { self.layout.newline } else { ending });
    }

    fn lead(&mut self, start: TextSize) {
        let line = self.layout.line(start);
        self.source_indent = self.layout.indent(line);
        let (from, to) = (line.lead.max(self.lead_printed), start - self.source_indent.text_len());
        if line.code.start() == start && from < to {
            self.trivia(TextRange::new(from, to));
            self.lead_printed = to;
        }
        self.stranded_comments(line.newline.start());
    }

    /// Copies whole lines that hold no code.
    fn trivia(&mut self, range: TextRange) {
        self.mark_comments(range);
        for text in layout::physical_lines(&self.layout.source[range]) {
            if text.trim_start().starts_with('\\') {
                continue;
            }
            match text.strip_prefix(self.source_indent).filter(|_| text.contains('#')) {
                Some(comment) => self.out.extend([&self.indent, comment]),
                None => self.out.push_str(text),
            }
        }
    }

    fn stranded_comments(&mut self, before: TextSize) {
        while let Some(comment) = self.stranded.pop_if(|comment| comment.start() < before) {
            self.out.extend([&self.indent, &self.layout.source[comment], self.layout.newline]);
        }
    }

    fn mark_comments(&mut self, range: TextRange) {
        if memchr::memchr(b'#', self.layout.source[range].as_bytes()).is_some() {
            let comments = &self.layout.comments;
            let first = comments.partition_point(|comment| comment.start() < range.start());
            let end = comments.partition_point(|comment| comment.start() < range.end());
            self.comment_printed[first..end].fill(true);
        }
    }
}
