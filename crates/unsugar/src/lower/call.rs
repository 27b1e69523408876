//! Calls, which are core. Only the order of their arguments needs care.

use super::operands::Mark;
use super::{Lowerer, Origin};
use crate::code::{Code, Kind, Precedence};
use crate::{Function, Rule, scope};
use ruff_python_ast::{Arguments, Expr, ExprCall, Keyword};

impl<'a> Lowerer<'a> {
    pub(super) fn call(&mut self, call: &'a ExprCall) -> Code<'a> {
        let mut function = self.expr(&call.func);
        if let Some(builtin) = scope::introspection(call) {
            function = self.hiding(builtin, function);
        }
        let arguments = &call.arguments;
        let kept = self.try_arguments(arguments, |this| {
            let mark = this.mark();
            this.wait(&*call.func, function);
            this.positional_arguments(&arguments.args);
            this.keyword_arguments(&arguments.keywords)?;
            if !this.hands_over_globals(call) {
                return Some(this.patch_operands(call, mark));
            }
            let mut edits = this.take_edits(mark);
            edits[0].code = this.given_globals(edits[0].code);
            Some(this.patch(call, edits))
        });
        let Some(mut code) = kept else {
            return self.call_in_steps(call, function);
        };
        // CPython places the call of a method on the line of the method's name.
        if let (Kind::Patched { origin, .. }, Expr::Attribute(method)) =
            (&mut code.kind, &*call.func)
            && self.on(Rule::Attribute)
        {
            *origin = self.attribute_origin(method).range.start();
        }
        code
    }

    /// An attempt, in the rare case that `keyword_arguments` can fail.
    pub(super) fn try_arguments<T>(
        &mut self,
        arguments: &Arguments,
        keep: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if arguments.keywords.iter().rev().skip(1).any(|keyword| keyword.arg.is_none()) {
            return self.attempt(Rule::Display.at(arguments), keep);
        }
        keep(self)
    }

    fn positional_arguments(&mut self, arguments: &'a [Expr]) {
        match arguments {
            // A lone `*iterable` is unpacked only by the call itself, after the keywords.
            [Expr::Starred(only)] => self.operand(&only.value),
            _ => _ = self.operands(arguments),
        }
    }

    /// `None` if a value needs statements after a `**mapping` has been merged.
    pub(super) fn keyword_arguments(&mut self, keywords: &'a [Keyword]) -> Option<()> {
        let mut has_merged = false;
        for keyword in keywords {
            match has_merged {
                true => self.in_place(|this| this.operand(&keyword.value))?,
                false => self.operand(&keyword.value),
            }
            has_merged |= keyword.arg.is_none();
        }
        Some(())
    }

    fn call_in_steps(&mut self, call: &'a ExprCall, function: Code<'a>) -> Code<'a> {
        let at = Rule::Display.at(call);
        let function =
            if function.is_stable() { function } else { self.save(at, "function", function) };
        let mark = self.mark();
        self.positional_arguments(&call.arguments.args);
        let mut arguments = self.with_merged_keywords(at, function, mark, &call.arguments.keywords);
        if let [Expr::Starred(_)] = &*call.arguments.args {
            arguments[0] = self.template(at, "*{}", &[arguments[0]]);
        }
        self.template(
            at,
            "{}({})",
            &[self.tight(at, function, Precedence::Primary), self.list(&arguments)],
        )
    }

    /// The operands since `mark`, then `**` of one dict that holds `keywords` as a call merges them.
    pub(super) fn with_merged_keywords(
        &mut self,
        at: Origin,
        function: Code<'a>,
        mark: Mark,
        keywords: &'a [Keyword],
    ) -> Vec<Code<'a>> {
        let merged = self.save(at, "keywords", self.helper(at, Function::BuildDict, &[]));
        for run in keywords.chunk_by(|left, right| left.arg.is_some() && right.arg.is_some()) {
            let first = self.mark();
            for keyword in run {
                if let Some(name) = &keyword.arg {
                    self.wait(name, self.quoted(name));
                }
                self.operand(&keyword.value);
            }
            let items = self.take(first);
            let mapping = if run[0].arg.is_some() {
                self.helper(at, Function::BuildDict, &items)
            } else {
                items[0]
            };
            if self.is_plain() {
                let both = [self.standard("dict"), merged, mapping];
                self.set(at, merged, self.template(at, "{}(**{}, **{})", &both));
            } else {
                self.emit(self.helper(at, Function::MergeKeywords, &[function, merged, mapping]));
            }
        }
        let mut arguments = self.take(mark);
        arguments.push(self.template(at, "**{}", &[merged]));
        arguments
    }
}
