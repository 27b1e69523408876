//! `[a for x in xs if test]` →
//!
//! ```python
//! _list0 = _op.build_list()
//! for x in xs:
//!     if test:
//!         _op.list_append(_list0, a)
//! ```
//!
//! That stands in a [`function`] of its own, unless CPython would [`inline`] it too.
//!
//! <https://docs.python.org/3/reference/expressions.html#displays-for-lists-sets-and-dictionaries>

mod function;
mod inline;
mod kept;
mod parts;

use super::for_loop::Head;
use crate::code::Code;
use crate::lower::{Header, Lowerer, Origin};
use crate::{Function, Rule};
use parts::{Collection, Comprehension, Element};
use ruff_python_ast::Expr;

/// Where the elements go.
#[derive(Clone, Copy)]
enum Results<'a> {
    Yielded,
    AddedTo(Collection, Code<'a>),
}

impl<'a> Lowerer<'a> {
    pub fn comprehension(&mut self, expr: &'a Expr) -> Code<'a> {
        let whole = self.parts_of(expr);
        // Only a coroutine can hold one that awaits.
        let can_stay = !(self.frame.awaits_by_yield
            && whole.collection.is_some()
            && self.scopes[whole.inside.scope].is_async);
        if can_stay && let Some(kept) = self.kept_comprehension(whole) {
            return kept;
        }
        match whole.collection {
            Some(collection) if self.can_inline(whole) => self.inlined(whole, collection),
            _ if can_stay && self.needs_the_frame_around(whole) => self.left_as_written(whole),
            _ => self.in_function(whole),
        }
    }

    /// `_list0 = _op.build_list()`
    fn start_collection(&mut self, at: Origin, collection: Collection) -> Code<'a> {
        let (role, build) = match collection {
            Collection::List => ("list", Function::BuildList),
            Collection::Set => ("set", Function::BuildSet),
            Collection::Dict => ("dict", Function::BuildDict),
        };
        self.save(at, role, self.helper(at, build, &[]))
    }

    /// The body of the loop of the clause at `index`: its `if`s, and in them the next `for` or
    /// the element.
    fn loop_body(&mut self, whole: Comprehension<'a>, index: usize, results: Results<'a>) {
        let tests = &whole.clauses[index].ifs;
        self.guarded(Rule::Comprehension, Header::Generated, tests, &mut |this| match whole
            .clauses
            .get(index + 1)
        {
            Some(next) => this.for_loop(Head::later_clause(next), &mut |this| {
                this.loop_body(whole, index + 1, results)
            }),
            None => this.produce(whole.element, results),
        });
    }

    /// `_op.list_append(_list0, a)`, or `yield a`
    fn produce(&mut self, element: Element<'a>, results: Results<'a>) {
        let at = Rule::Comprehension.at(element.range);
        let mark = self.operands(element.values());
        let mut values = self.take(mark);
        match results {
            Results::Yielded if element.is_unpacked => self.yield_each(at, values[0]),
            Results::Yielded => self.line(at, "yield {}", &values),
            Results::AddedTo(collection, result) => {
                let add = match (collection, element.is_unpacked) {
                    (Collection::List, false) => Function::ListAppend,
                    (Collection::List, true) => Function::ListExtend,
                    (Collection::Set, false) => Function::SetAdd,
                    (Collection::Set, true) => Function::SetUpdate,
                    (Collection::Dict, false) => Function::DictAdd,
                    (Collection::Dict, true) => Function::DictUpdate,
                };
                values.insert(0, result);
                self.add_to(at, add, &values);
            }
        }
    }

    /// Not `yield from`, which would pass `send` and `throw` on.
    fn yield_each(&mut self, at: Origin, iterable: Code<'a>) {
        if self.is_plain() {
            return self
                .for_each(at, "item", iterable, |it, item| it.line(at, "yield {}", &[item]));
        }
        let iterator = self.operation(at, Function::Iter, &[iterable]);
        let cursor = self.save(at, "loop", self.helper(at, Function::Loop, &[iterator]));
        self.repeat(None, at, self.helper(at, Function::Advance, &[cursor]), |this| {
            this.line(at, "yield {}", &[this.helper(at, Function::Current, &[cursor])])
        });
    }
}
