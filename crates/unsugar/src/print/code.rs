//! Prints one expression or line. Parentheses and spacing are decided here.

use super::Printer;
use crate::code::{Call, Code, Export, Kind, Precedence, Template};
use crate::layout::{self, Layout};
use crate::{Binding, Function, Operation, Rule, Site};
use ruff_text_size::{TextLen, TextRange};
use std::fmt::Write;
use std::ops::Range;

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The source of each argument, with those of its parentheses that lie inside `whole`.
fn operands(call: &Call<'_>, whole: TextRange, layout: &Layout<'_>) -> Vec<Option<Range<usize>>> {
    let widen =
        |range: &TextRange| layout.parentheses(*range).filter(|outer| whole.contains_range(*outer));
    let written =
        call.arguments.iter().map(|code| Some(code.written).filter(|range| !range.is_empty()));
    written.map(|range| std::iter::successors(range, widen).last().map(Into::into)).collect()
}

impl Printer<'_> {
    pub(super) fn code(&mut self, code: &Code<'_>) {
        match code.kind {
            Kind::Source => self.copy(code.range),
            Kind::Text(text) | Kind::Flag(text) => {
                self.separate(text);
                self.out.push_str(text);
            }
            Kind::Quoted(text) => self.out.extend(["\"", text, "\""]),
            Kind::List(items) => self.list(items),
            Kind::Patched { edits, origin } => {
                self.node(TextRange::new(origin, code.range.end()), None, |printer| {
                    let mut copied = code.range.start();
                    for edit in edits {
                        printer.copy(TextRange::new(copied, edit.range.start()));
                        printer.code(&edit.code);
                        copied = edit.range.end();
                    }
                    printer.copy(TextRange::new(copied, code.range.end()));
                })
            }
            Kind::Template(template) => {
                self.separate(template.text);
                self.node(code.range, Some(template.rule), |printer| printer.template(template));
            }
            Kind::Runtime(rule, export) => {
                self.separate(self.runtime);
                self.export(export, code.range, rule);
            }
            Kind::Call(call) => {
                self.separate(self.runtime);
                // A traceback points at the whole of a chain, whichever link fails.
                let shown = match call.within {
                    Some((Rule::Chain, chain)) => chain,
                    _ => code.range,
                };
                self.node(shown, Some(call.rule), |printer| printer.call(call, code.range, shown));
            }
        }
    }

    fn node(&mut self, range: TextRange, rule: Option<Rule>, print: impl FnOnce(&mut Self)) {
        let node = self.mapper.open(self.out.len(), range, rule);
        print(self);
        self.mapper.close(node, self.out.len());
    }

    /// Keeps `return(a)in b` from becoming `return_op.contains(b, a)`.
    fn separate(&mut self, next: &str) {
        if self.out.bytes().next_back().is_some_and(is_word)
            && next.bytes().next().is_some_and(is_word)
        {
            self.out.push(' ');
        }
    }

    fn template(&mut self, template: &Template<'_>) {
        let mut holes = template.holes.iter();
        let mut brackets = 0;
        for text in template.text.split("{}") {
            self.out.push_str(text);
            for byte in text.bytes() {
                brackets +=
                    i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
            }
            if let Some(hole) = holes.next() {
                self.argument(hole, brackets > 0);
            }
        }
    }

    fn call(&mut self, call: &Call<'_>, operation: TextRange, shown: TextRange) {
        let (layout, start) = (self.layout, self.out.len());
        let site = || Site {
            rule: call.rule,
            operation: Operation {
                function: call.function,
                operands: operands(call, shown, layout),
            },
            function: call.function.name(),
            original: operation.into(),
            generated: start..start,
            within: call.within.map(|(rule, range)| (rule, range.into())),
        };
        let site = call.is_site.then(|| self.mapper.open_site(site)).flatten();
        let function = Export::Function(call.function);
        match self.options.first_site.filter(|_| call.is_site) {
            Some(first) => {
                self.export(Export::Function(Function::At), shown, call.rule);
                _ = write!(self.out, "({}, ", first + self.site_count);
                self.site_count += 1;
                self.export(function, shown, call.rule);
                self.out.push(')');
            }
            None => match call.counterpart {
                Some(name) => self.out.push_str(name),
                None => self.export(function, shown, call.rule),
            },
        }
        self.out.push('(');
        match call.keywords {
            Some(names) => self.last_first(names, call.arguments),
            None => self.list(call.arguments),
        }
        self.out.push(')');
        self.mapper.close_site(site, self.out.len());
    }

    fn last_first(&mut self, names: &[&str], arguments: &[Code<'_>]) {
        let last = arguments.len() - 1;
        for index in [last].into_iter().chain(0..last) {
            self.out.extend([if index == last { "" } else { ", " }, names[index], "="]);
            self.argument(&arguments[index], false);
        }
    }

    fn export(&mut self, export: Export, range: TextRange, rule: Rule) {
        if self.options.binding == Binding::Standalone {
            self.helpers.insert(export.name());
        }
        // CPython puts a method call on the line where its name ends, so the name has no width.
        self.node(TextRange::empty(range.start()), Some(rule), |printer| {
            printer.out.extend([printer.runtime, ".", export.name()]);
        });
    }

    fn list(&mut self, items: &[Code<'_>]) {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.out.push_str(", ");
            }
            self.argument(item, true);
        }
    }

    /// Prints code that was moved out of whatever parentheses the source gave it.
    fn argument(&mut self, code: &Code<'_>, bracketed: bool) {
        let wrap = code.precedence == Precedence::Bare
            || (!bracketed && code.is_kept() && self.layout.needs_brackets(code.range));
        if wrap {
            self.out.push('(');
        }
        self.code(code);
        if wrap {
            self.out.push(')');
        }
    }

    /// Copies source text, and moves its continuation lines along with the statement.
    pub(super) fn copy(&mut self, range: TextRange) {
        if range.is_empty() {
            return;
        }
        let text = &self.layout.source[range];
        self.mark_comments(range);
        self.separate(text);
        if self.indent == self.source_indent {
            return self.copy_exactly(range);
        }
        let mut start = range.start();
        for mut line in layout::physical_lines(text) {
            if start != range.start()
                && !line.starts_with(['\n', '\r'])
                && !self.layout.is_in_long_string(start)
                && let Some(rest) = line.strip_prefix(self.source_indent)
            {
                self.out.push_str(&self.indent);
                start += self.source_indent.text_len();
                line = rest;
            }
            self.copy_exactly(TextRange::at(start, line.text_len()));
            start += line.text_len();
        }
    }

    fn copy_exactly(&mut self, mut range: TextRange) {
        let first = self.insertions.partition_point(|(offset, _)| *offset < range.start());
        let end = range.end();
        for (offset, text) in self.insertions[first..].iter().take_while(|it| it.0 < end) {
            self.copy_unchanged(TextRange::new(range.start(), *offset));
            self.out.push_str(text);
            range = TextRange::new(*offset, end);
        }
        self.copy_unchanged(range);
    }

    fn copy_unchanged(&mut self, range: TextRange) {
        self.mapper.copied(self.out.len(), range);
        self.out.push_str(&self.layout.source[range]);
    }
}
