//! `[a for x in xs if test]` →
//!
//! ```python
//! _list0 = _op.build_list()
//! for x in xs:
//!     if test:
//!         _op.list_append(_list0, a)
//! ```
//!
//! The loop stands in a function of its own, unless CPython would inline it too.

use super::for_loop::Loop;
use crate::code::{ClauseKind, Code, Role};
use crate::lower::{FrameKind, Header, Leaf, Lowerer, Origin, Place, edit};
use crate::scope::{MODULE, ScopeId, Variable};
use crate::{Function, Rule, Version};
use ruff_python_ast::{Comprehension as Clause, Expr};
use ruff_text_size::Ranged;

/// From here, a list, set or dict comprehension has no frame of its own (PEP 709).
const INLINED: Version = Version(12);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Makes {
    List,
    Set,
    Dict,
    Generator,
}

impl Makes {
    /// The name of its code, the role of its result, and the function that starts the result.
    fn names(self) -> (&'static str, &'static str, Function) {
        match self {
            Self::List => ("<listcomp>", "list", Function::BuildList),
            Self::Set => ("<setcomp>", "set", Function::BuildSet),
            Self::Dict => ("<dictcomp>", "dict", Function::BuildDict),
            Self::Generator => ("<genexpr>", "", Function::Iter),
        }
    }
}

#[derive(Clone, Copy)]
struct Comprehension<'a> {
    at: Origin,
    makes: Makes,
    key: Option<&'a Expr>,
    value: &'a Expr,
    clauses: &'a [Clause],
    inside: Place<'a>,
}

impl<'a> Lowerer<'a> {
    pub fn comprehension(&mut self, expr: &'a Expr) -> Code<'a> {
        let (makes, key, value, clauses) = match expr {
            Expr::ListComp(list) => (Makes::List, None, &list.elt, &list.generators),
            Expr::SetComp(set) => (Makes::Set, None, &set.elt, &set.generators),
            Expr::DictComp(dict) => {
                (Makes::Dict, dict.key.as_deref(), &dict.value, &dict.generators)
            }
            Expr::Generator(generator) => {
                (Makes::Generator, None, &generator.elt, &generator.generators)
            }
            _ => return Code::source(expr.range()),
        };
        let is_inlined = makes != Makes::Generator && self.targets(INLINED);
        let prefix = if is_inlined {
            self.place.prefix
        } else {
            self.concat(self.qualified(makes.names().0), ".")
        };
        let inside = Place { scope: self.scopes.of(expr.range()), prefix, ..self.place };
        let whole =
            Comprehension { at: Rule::Comprehension.at(expr), makes, key, value, clauses, inside };

        let keep = |this: &mut Self| this.attempt(expr, |this| this.kept_comprehension(whole));
        if !self.on(Rule::Comprehension)
            && (is_inlined || self.names_are_natural())
            && let Some(kept) = keep(self)
        {
            return kept;
        }
        let scope = &self.scopes[inside.scope];
        if is_inlined && self.can_inline(inside.scope) {
            return self.inline(whole);
        }
        let in_function = self.frame.is_function();
        if is_inlined
            && (scope.lists_variables
                || (in_function && (scope.evaluates_text || scope.uses_class_cell)))
        {
            self.warn(whole.at, "this comprehension looks at the frame around it, and cannot become a loop in that frame");
            let untouched =
                |this: &mut Self| this.with_rules(|_| false, |this| this.kept_comprehension(whole));
            return keep(self).or_else(|| untouched(self)).unwrap_or(Code::source(expr.range()));
        }
        self.in_function(whole)
    }

    fn kept_comprehension(&mut self, whole: Comprehension<'a>) -> Option<Code<'a>> {
        let first = &whole.clauses[0].iter;
        let mut edits = vec![edit(first, self.first_iterable(first, true))];
        let bound = self.names.bound_count();
        let inner = |this: &mut Self| {
            for (index, clause) in whole.clauses.iter().enumerate() {
                if index > 0 {
                    edits.push(edit(&clause.iter, this.iterable(&clause.iter, true)));
                }
                edits.push(edit(&clause.target, this.kept_target(&clause.target)?));
                this.bind(&clause.target);
                edits.extend(
                    clause.ifs.iter().map(|test| edit(test, this.condition(test, Leaf::Plain))),
                );
            }
            edits.extend(
                whole.key.into_iter().chain([whole.value]).map(|part| edit(part, this.expr(part))),
            );
            Some(())
        };
        self.in_place(|this| this.in_place_of(whole.inside, inner))??;
        self.names.forget_bound(bound);
        Some(self.patch(whole.at.range, edits))
    }

    fn variables(&self, id: ScopeId) -> Vec<&'a str> {
        self.scopes[id].names(|_, symbol| symbol.is_local())
    }

    /// Whether the frame has another use for `name`.
    fn is_taken(&self, name: &str) -> bool {
        self.scopes[self.frame.scope].symbols.contains_key(name)
            || self.names.inlined.iter().any(|(other, _)| other.name == name)
    }

    /// Each run of a comprehension has variables of its own, which a closure or an early read would notice.
    fn can_inline(&self, id: ScopeId) -> bool {
        let scope = &self.scopes[id];
        let is_hindrance = |name: &&str| {
            scope.symbol(name).is_captured
                || scope.symbol(name).is_read_first
                || (scope.introspects() && self.is_taken(name))
        };
        self.frame.is_function() && !self.variables(id).iter().any(is_hindrance)
    }

    fn inline(&mut self, whole: Comprehension<'a>) -> Code<'a> {
        let (at, outside, inlined) = (whole.at, self.place, self.names.inlined.len());
        let (_, role, build) = whole.makes.names();
        let result = self.save(at, role, self.helper(at, build, &[]));
        let mut variables = Vec::new();
        for name in self.variables(whole.inside.scope) {
            let new = if self.is_taken(name) { self.fresh_name(name) } else { name };
            // An exception would leave it bound, for `locals()` to find.
            self.frame.temporaries.push(new);
            self.names.inlined.push((Variable { owner: whole.inside.scope, name }, new));
            variables.push(Code::text(new));
        }
        let first = &whole.clauses[0];
        self.in_place_of(whole.inside, |this| {
            let iterable = |this: &mut Self, can_stay| {
                this.in_place_of(outside, |this| this.first_iterable(&first.iter, can_stay))
            };
            this.for_loop(this.loop_of(first), iterable, &mut |this| {
                this.clauses(whole, 0, Some(result))
            });
        });
        self.names.inlined.truncate(inlined);
        // With nothing to iterate over, they were never bound.
        variables.iter().for_each(|variable| self.set(at, *variable, Code::text("None")));
        self.delete_names(at, &variables);
        result
    }

    fn in_function(&mut self, whole: Comprehension<'a>) -> Code<'a> {
        let (at, first, scope) = (whole.at, &whole.clauses[0], &self.scopes[whole.inside.scope]);
        let (name, role, build) = whole.makes.names();
        let head = self.loop_of(first);
        let iterable = self.first_iterable(&first.iter, false);
        let cursor = self.cursor(head, iterable);
        let function = self.temporary(at, name.trim_matches(['<', '>']));

        let mut declarations = Vec::new();
        for target in &scope.walrus_targets {
            let variable = self.scopes.variable(whole.inside.scope, target);
            let owner = variable.owner;
            if owner == self.frame.scope
                && owner != MODULE
                && !self.scopes.symbol(variable).is_parameter
            {
                // `nonlocal` needs something to bind the name out here.
                self.emit_as(Role::Inert, self.template(at, "{}: ...", &[Code::text(target)]));
            }
            declarations.push((
                if owner == MODULE { "global {}" } else { "nonlocal {}" },
                Code::text(target),
            ));
        }
        let mut parameter = Code::text("");
        let body = self.frame_body(FrameKind::Expression, whole.inside, &[], &mut |this| {
            declarations.iter().for_each(|(text, name)| {
                this.emit_as(Role::Inert, this.template(at, text, &[*name]))
            });
            let live = this.live_temporaries();
            parameter = this.temporary(at, head.role());
            let result = (whole.makes != Makes::Generator)
                .then(|| this.save(at, role, this.helper(at, build, &[])));
            this.disown(live);
            this.drive(head, parameter, &mut |this| this.clauses(whole, 0, result));
            result.into_iter().for_each(|result| this.jump(at, "return {}", &[result]));
        });
        let header = if scope.is_async { "async def {}({}):" } else { "def {}({}):" };
        self.push_clause(
            ClauseKind::Definition,
            self.template(at, header, &[function, parameter]),
            None,
            body,
        );
        let call = self.template(
            at,
            "{}({})",
            &[self.renamed(at, function, self.qualified(name)), cursor],
        );
        if scope.is_async && whole.makes != Makes::Generator {
            return self.template(at, "(await {})", &[call]);
        }
        call
    }

    fn loop_of(&self, clause: &'a Clause) -> Loop<'a> {
        Loop::new(Rule::Comprehension.at(&clause.iter), clause.is_async, &clause.target)
    }

    /// What the loop of the clause at `index` does with each item.
    fn clauses(&mut self, whole: Comprehension<'a>, index: usize, result: Option<Code<'a>>) {
        self.guarded(
            Rule::Comprehension,
            Header::Generated,
            &whole.clauses[index].ifs,
            &mut |this| {
                let Some(next) = whole.clauses.get(index + 1) else {
                    return this.produce(whole, result);
                };
                let iterable = |this: &mut Self, can_stay| this.iterable(&next.iter, can_stay);
                this.for_loop(this.loop_of(next), iterable, &mut |this| {
                    this.clauses(whole, index + 1, result)
                });
            },
        );
    }

    fn produce(&mut self, whole: Comprehension<'a>, result: Option<Code<'a>>) {
        let at = Rule::Comprehension.at(whole
            .key
            .unwrap_or(whole.value)
            .range()
            .cover(whole.value.range()));
        let unpacked = whole.value.as_starred_expr().map(|starred| &*starred.value);
        let mark = self.operands(whole.key.into_iter().chain([unpacked.unwrap_or(whole.value)]));
        let mut arguments = self.take(mark);
        let function = match (whole.makes, unpacked) {
            (Makes::Generator, None) => return self.line(at, "yield {}", &arguments),
            (Makes::Generator, Some(_)) => return self.yield_each(at, arguments[0]),
            (Makes::List, None) => Function::ListAppend,
            (Makes::List, Some(_)) => Function::ListExtend,
            (Makes::Set, None) => Function::SetAdd,
            (Makes::Set, Some(_)) => Function::SetUpdate,
            (Makes::Dict, _) if whole.key.is_some() => Function::DictAdd,
            (Makes::Dict, _) => Function::DictUpdate,
        };
        arguments.splice(..0, result);
        self.emit(self.helper(at, function, &arguments));
    }

    /// Not `yield from`, which would pass `send` and `throw` on.
    fn yield_each(&mut self, at: Origin, iterable: Code<'a>) {
        let iterator = self.operation(at, Function::Iter, &[iterable]);
        let cursor = self.save(at, "loop", self.helper(at, Function::Loop, &[iterator]));
        self.clause(at, "while {}:", &[self.helper(at, Function::Advance, &[cursor])], |this| {
            this.line(at, "yield {}", &[this.helper(at, Function::Current, &[cursor])])
        });
    }
}
