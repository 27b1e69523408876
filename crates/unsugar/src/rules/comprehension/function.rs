//! The loop in a function of its own, which is handed the cursor of the first `for`:
//!
//! ```python
//! def _genexpr0(_loop0):
//!     for x in _loop0:
//!         yield a
//! _op.rename(_genexpr0, "<genexpr>")(_op.loop(_op.iter(xs)))
//! ```

use super::parts::code_name;
use super::{Comprehension, Results};
use crate::Rule;
use crate::code::{Code, Jump, Role};
use crate::lower::{FrameKind, Lowerer, Opening};
use crate::rules::await_expression::ASYNCHRONOUS_GENERATOR;
use crate::scope::MODULE;

impl<'a> Lowerer<'a> {
    pub(super) fn in_function(&mut self, whole: Comprehension<'a>) -> Code<'a> {
        let (at, code_name) = (whole.at, code_name(whole.collection));
        let is_async = self.scopes[whole.inside.scope].is_async;
        let is_awaited = is_async && whole.collection.is_some();
        let (yields, drops_globals) =
            (is_awaited && self.frame.awaits_by_yield, self.frame.drops_globals);
        if is_async && !is_awaited && self.on(Rule::Await) {
            self.warn(Rule::Await.at(at.range), ASYNCHRONOUS_GENERATOR);
        }
        self.save_operands_of_earlier_lines(at);
        let cursor = match self.is_handed_iterable(whole) {
            true => self.iterable_of(whole.head, false),
            false => self.new_cursor(whole.head),
        };
        let name = self.temporary(at, code_name.trim_matches(['<', '>']));
        let declarations = self.share_walrus_targets(whole);

        let mut parameters = Code::text("");
        let body = self.frame_body(FrameKind::Expression, whole.inside, &[], &mut |this| {
            declarations.iter().for_each(|line| this.emit_as(Role::Inert, *line));
            (this.frame.awaits_by_yield, this.frame.drops_globals) = (yields, drops_globals);
            this.restructured(|this| parameters = this.function_of_cursor(whole));
        });
        let opening = Opening::Def { is_async: is_async && !yields, name, parameters };
        self.push_generated(None, at, opening, body);

        let function = self.renamed_if_seen(at, name, self.qualified(code_name));
        let call = self.template(at, "{}({})", &[function, cursor]);
        match is_awaited {
            true if yields => self.delegate(at, call),
            true => self.template(at, "(await {})", &[call]),
            false => call,
        }
    }

    /// In plain style a `for` can ask for the iterator itself, if it does so at once.
    fn is_handed_iterable(&self, whole: Comprehension<'a>) -> bool {
        let starts_at_once = whole.collection.is_some() && !whole.head.is_async;
        self.is_plain() && !self.on(Rule::For) && starts_at_once
    }

    /// Emits the function's body, and returns its parameter.
    fn function_of_cursor(&mut self, whole: Comprehension<'a>) -> Code<'a> {
        let (at, live) = (whole.at, self.live_temporaries());
        let is_iterable = self.is_handed_iterable(whole);
        let cursor =
            self.temporary(at, if is_iterable { "iterable" } else { self.cursor_role(whole.head) });
        let results = whole.collection.map_or(Results::Yielded, |collection| {
            Results::AddedTo(collection, self.start_collection(at, collection))
        });
        // They end with the frame.
        self.disown(live);
        let body = &mut |this: &mut Self| this.loop_body(whole, 0, results);
        match is_iterable {
            true => self.kept_loop_over(whole.head, cursor, &[], body),
            false => self.loop_over(whole.head, cursor, body),
        }
        if let Results::AddedTo(_, result) = results {
            self.jump(at, Jump::Return, Some(result));
        }
        cursor
    }

    /// The declarations by which `:=` in the function still binds outside it.
    fn share_walrus_targets(&mut self, whole: Comprehension<'a>) -> Vec<Code<'a>> {
        let (at, scopes) = (whole.at, self.scopes);
        let declare = |target: &&'a str| {
            let (variable, name) =
                (scopes.variable(whole.inside.scope, target), Code::text(target));
            if variable.owner == MODULE {
                return (!self.frame.drops_globals)
                    .then(|| self.template(at, "global {}", &[name]));
            }
            if variable.owner == self.frame.scope && !scopes.symbol(variable).is_parameter {
                // `nonlocal` needs something to bind the name out here.
                self.emit_as(Role::Inert, self.template(at, "{}: ...", &[name]));
            }
            Some(self.template(at, "nonlocal {}", &[name]))
        };
        scopes[whole.inside.scope].walrus_targets.iter().filter_map(declare).collect()
    }
}
