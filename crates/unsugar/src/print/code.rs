//! Prints one expression or line. Parentheses and spacing are decided here.

use super::Printer;
use crate::code::{Call, Code, Kind, Precedence, Template};
use crate::layout;
use crate::{Binding, Rule};
use ruff_text_size::{TextLen, TextRange};
use std::fmt::Write;

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

impl Printer<'_> {
    pub(super) fn code(&mut self, code: &Code<'_>) {
        match code.kind {
            Kind::Source => self.copy(code.range),
            Kind::Text(text) => {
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
                self.node(code.range, Some(template.rule), |printer| {
                    printer.template(template, code.range)
                });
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

    fn template(&mut self, template: &Template<'_>, range: TextRange) {
        let mut holes = template.holes.iter();
        let mut rest = template.text;
        let mut brackets = 0;
        while let Some(first) = rest.bytes().next() {
            if let Some(after) = rest.strip_prefix("{}") {
                if let Some(hole) = holes.next() {
                    self.argument(hole, brackets > 0);
                }
                rest = after;
            } else if let Some(after) = rest.strip_prefix("_op.") {
                let function;
                (function, rest) =
                    after.split_at(after.bytes().take_while(|byte| is_word(*byte)).count());
                self.helper(function, range, template.rule);
            } else {
                brackets += i32::from(matches!(first, b'(' | b'['))
                    - i32::from(matches!(first, b')' | b']'));
                self.out.push(char::from(first));
                rest = &rest[1..];
            }
        }
    }

    fn call(&mut self, call: &Call<'_>, operation: TextRange, range: TextRange) {
        let site =
            call.is_site.then(|| self.mapper.open_site(self.out.len(), call, operation)).flatten();
        match self.options.first_site.filter(|_| call.is_site) {
            Some(first) => {
                self.helper("at", range, call.rule);
                _ = write!(self.out, "({}, ", first + self.site_count);
                self.site_count += 1;
                self.helper(call.function, range, call.rule);
                self.out.push(')');
            }
            None => self.helper(call.function, range, call.rule),
        }
        self.out.push('(');
        self.list(call.arguments);
        self.out.push(')');
        self.mapper.close_site(site, self.out.len());
    }

    fn helper(&mut self, function: &'static str, range: TextRange, rule: Rule) {
        if self.options.binding == Binding::Standalone {
            self.helpers.insert(function);
        }
        // CPython puts a method call on the line where its name ends, so the name has no width.
        self.node(TextRange::empty(range.start()), Some(rule), |printer| {
            printer.out.extend([printer.runtime, ".", function]);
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

    fn copy_exactly(&mut self, range: TextRange) {
        self.mapper.copied(self.out.len(), range);
        self.out.push_str(&self.layout.source[range]);
    }
}
