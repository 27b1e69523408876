//! Statements as they are written, with probes between them.

use super::writer::Writer;
use crate::Version;
use std::ops::Range;
use unsugar_record::outline::{Kind, Role, ScopeKind, Syntax};
use unsugar_record::{Action, Arithmetic, Container, Function, Moment};

const MOST_BLOCKS: usize = 18;

impl Writer<'_> {
    pub fn module(&mut self, module: Syntax) {
        self.has_guards = module
            .descendants()
            .filter(|it| it.kind == Kind::Block)
            .all(|it| blocks_around(it) < MOST_BLOCKS);
        let first = self.preamble(module);
        let Some((first, last)) = first.zip(module.children().last()) else { return };
        self.new_line();
        self.enter(module, &start_of(first));
        self.statements(module, first);
        // A cell's last value is displayed.
        if !self.options.cell {
            self.new_line();
            self.unplaced(|this| {
                this.call_at(&last.range, module, Action::Mark(Moment::Ended), |_| {})
            });
        }
    }

    /// Writes the docstring and declarations that a block starts with. Returns the next statement.
    fn preamble<'o>(&mut self, block: Syntax<'o>) -> Option<Syntax<'o>> {
        block.children().find(|it| {
            if it.kind == Kind::Declaration {
                self.statement(*it);
            }
            it.kind != Kind::Declaration
        })
    }

    fn statements(&mut self, block: Syntax, first: Syntax) {
        block.children().filter(|it| it.id >= first.id).for_each(|it| self.statement(it));
    }

    /// A block, after what `opening` writes at its start.
    fn block(&mut self, block: Syntax, opening: impl FnOnce(&mut Self)) {
        self.indented(|this| {
            opening(this);
            block.children().for_each(|it| this.statement(it));
        });
    }

    /// A block from which an exception is recorded before anything handles it.
    fn guarded(&mut self, block: Syntax) {
        if !self.has_guards {
            return block.children().for_each(|it| self.statement(it));
        }
        self.new_line();
        self.unplaced(|this| {
            this.put("with ");
            this.probe(block, Action::Guard);
            this.put(":");
        });
        self.block(block, |_| {});
    }

    /// A statement that records a moment of `node`, and stands at `range`.
    fn mark(&mut self, node: Syntax, moment: Moment, range: &Range<u32>) {
        self.new_line();
        self.call_at(range, node, Action::Mark(moment), |_| {});
    }

    /// The same with no line of its own.
    fn mark_quietly(&mut self, node: Syntax, moment: Moment) {
        self.new_line();
        self.unplaced(|this| this.call(node, Action::Mark(moment), |_| {}));
    }

    fn statement(&mut self, node: Syntax) {
        let range = &node.range;
        let only_name = match &node.targets()[..] {
            [name] if name.role == Role::Target && name.variable().is_some() => Some(*name),
            _ => None,
        };
        match node.kind() {
            Kind::Declaration => self.line(node, |_, _| {}),
            Kind::Assign | Kind::Annotated
                if let Some((name, value)) = only_name.zip(node.child(Role::Value)) =>
            {
                self.line(node, |this, part| match part == value {
                    true => this.call_at(&value.range, name, Action::Pass(Moment::Bound), |this| {
                        this.value(value)
                    }),
                    false => this.place(part),
                });
            }
            Kind::Break | Kind::Continue | Kind::Pass | Kind::Annotated | Kind::Raise
                if node.child(Role::Value).is_none() =>
            {
                self.mark(node, Moment::Reached, range);
                self.line(node, |this, part| this.copy(part, part.range.clone()));
            }
            Kind::Augmented(operator) => self.augmented(node, *operator),
            Kind::Return => match node.child(Role::Value) {
                Some(_) => self.line(node, |this, value| {
                    this.call_at(&value.range, node, Action::Pass(Moment::Returned), |this| {
                        this.value(value)
                    });
                }),
                None => {
                    self.mark(node, Moment::Returned, range);
                    self.line(node, |_, _| {});
                }
            },
            Kind::Assert => self.assert(node),
            Kind::Import { is_lazy: true } | Kind::ImportStar(_) => {
                self.line(node, Self::header_part);
                self.mark(node, Moment::Ended, range);
            }
            Kind::If | Kind::While | Kind::For | Kind::Try | Kind::Match => {
                self.standing_for(&extent(node), |this| this.clauses(node));
                if matches!(node.kind, Kind::While | Kind::For) {
                    self.mark_quietly(node, Moment::Ended);
                }
            }
            Kind::With { is_async } => self.with(node, *is_async),
            Kind::Function(_) | Kind::Class(_) => self.definition(node),
            _ => {
                self.line(node, Self::header_part);
                self.assigned(node);
            }
        }
    }

    /// A simple statement or a header, with each of its parts written by `part`.
    fn line<'o>(&mut self, node: Syntax<'o>, part: impl FnMut(&mut Self, Syntax<'o>)) {
        self.new_line();
        self.standing_for(&node.range, |this| this.splice(node, node.range.clone(), part));
    }

    fn header_part(&mut self, part: Syntax) {
        match part.role {
            Role::Target | Role::Parameter(_) | Role::Imported(..) => self.place(part),
            Role::Test => self.test(part),
            Role::Iterable => self.iterable(part),
            _ => self.value(part),
        }
    }

    /// A target, with probes around the objects and keys in it.
    fn place(&mut self, target: Syntax) {
        self.standing_for(&target.range, |this| match target.kind {
            Kind::Attribute(_) | Kind::Subscript => {
                this.splice(target, target.range.clone(), Self::value)
            }
            _ => this.splice(target, target.range.clone(), Self::place),
        });
    }

    /// Statements that record what `node` has just assigned or deleted.
    fn assigned(&mut self, node: Syntax) {
        for target in node.targets() {
            self.new_line();
            self.unplaced(|this| match (target.variable(), &node.kind) {
                (None, _) => this.call(target, Action::Mark(Moment::Stored), |_| {}),
                (_, Kind::Delete) => this.call(target, Action::Mark(Moment::Unbound), |_| {}),
                _ => this.bound(target, &target.range),
            });
            // From 3.13 the compiler looks for this form, to fill in `__static_attributes__`.
            let is_on_self = matches!(target.kind, Kind::Attribute(_))
                && target.child(Role::Object).is_some_and(|it| it.text() == "self");
            if is_on_self && node.kind != Kind::Delete && self.options.target >= Version(13) {
                self.new_line();
                self.unplaced(|this| this.put(&format!("if 0: ({}) = 0", target.text())));
            }
        }
    }

    /// Records the value of a name, unless a class's namespace would see it being read.
    pub fn bound(&mut self, name: Syntax, range: &Range<u32>) {
        let variable = name.variable().filter(|_| name.scope().kind != ScopeKind::Class);
        self.call_at(range, name, Action::Mark(Moment::Bound), |this| {
            this.put(variable.map_or("", |it| &it.name))
        });
    }

    fn clauses(&mut self, node: Syntax) {
        match node.kind {
            Kind::Case => self.case_header(node),
            _ => self.line(node, Self::header_part),
        }
        for part in node.children() {
            match (&part.role, &node.kind) {
                (Role::Body, Kind::Try) if part.kind == Kind::Block => {
                    self.indented(|this| this.guarded(part))
                }
                (Role::Body, Kind::Case) => self.block(part, |_| {}),
                (Role::Body, _) => self.block(part, |this| {
                    if node.kind == Kind::Handler {
                        this.mark_quietly(node, Moment::Caught);
                    }
                    this.assigned(node);
                }),
                (Role::Elif | Role::Handler, _) => {
                    self.standing_for(&extent(part), |this| this.clauses(part))
                }
                (Role::Case, _) => self.indented(|this| this.clauses(part)),
                (Role::Else | Role::Finally, _) => {
                    self.new_line();
                    self.copy(part, part.range.clone());
                    self.block(part, |this| {
                        if node.kind != Kind::If {
                            this.mark_quietly(part, Moment::Reached);
                        }
                    });
                }
                _ => {}
            }
        }
    }

    /// The captures are recorded in a guard, before the user's own.
    fn case_header(&mut self, case: Syntax) {
        let guard = case.child(Role::Test);
        let (start, end) = guard
            .map_or((case.range.end - 1, case.range.end - 1), |it| (it.range.start, it.range.end));
        let range =
            case.child(Role::Target).map_or(case.range.clone(), |pattern| pattern.range.clone());
        self.new_line();
        self.copy(case, case.range.start..start);
        self.put(if guard.is_none() { " if " } else { " " });
        self.standing_for(&range, |this| {
            this.call_at(&range, case, Action::Mark(Moment::Reached), |_| {});
            for name in case.targets() {
                this.put(" and");
                this.bound(name, &range);
            }
            if let Some(guard) = guard {
                this.put(" and");
                this.test(guard);
            }
        });
        self.copy(case, end..case.range.end);
    }

    fn with(&mut self, node: Syntax, is_async: bool) {
        self.new_line();
        self.standing_for(&extent(node), |this| {
            this.put(if is_async { "async with " } else { "with " });
            for part in node.children() {
                match part.role {
                    Role::Value => this.value(part),
                    Role::Target => {
                        this.put(" as (");
                        this.place(part);
                        this.put(")");
                    }
                    _ => {
                        this.put(":");
                        this.indented(|this| {
                            this.assigned(node);
                            this.mark_quietly(node, Moment::Reached);
                            this.guarded(part);
                        });
                    }
                }
            }
        });
        self.mark_quietly(node, Moment::Ended);
    }

    fn assert(&mut self, node: Syntax) {
        self.keeps_operators = self.options.keep_asserts;
        // pytest renames the variables of a `:=`, and warns of a tuple.
        let has_walrus = node.descendants().any(|it| it.kind == Kind::Walrus);
        self.line(node, |this, part| match part.kind {
            _ if this.keeps_operators && has_walrus => this.copy(part, part.range.clone()),
            Kind::Display(Container::Tuple) if this.keeps_operators => this.enclosed(part),
            _ => this.header_part(part),
        });
        self.keeps_operators = false;
    }

    fn augmented(&mut self, node: Syntax, operator: Arithmetic) {
        let (Some(target), Some(value)) = (node.child(Role::Target), node.child(Role::Value))
        else {
            return;
        };
        let function = Function::InPlace(operator);
        let Some(variable) = target.variable() else {
            let name = target.name().map(Into::into);
            let action =
                Action::Augment { function, target: target.id, is_attribute: name.is_some() };
            self.new_line();
            return self.call(node, action, |this| {
                this.call(target, Action::Fetch(name), |this| this.values(target.children()));
                this.put(",");
                this.value(value);
            });
        };
        let name = &variable.name;
        let by_the_model = |this: &mut Self| {
            this.new_line();
            this.standing_for(&node.range, |this| {
                this.put(&format!("{name} ="));
                this.call_at(&node.range, target, Action::Pass(Moment::Bound), |this| {
                    this.operate(node, function, false, |this| this.values([target, value]));
                });
            });
        };
        // Only the interpreter's own `+=` can append to a local string without copying it.
        let is_local = variable.owner == node.scope
            && matches!(node.scope().kind, ScopeKind::Function | ScopeKind::Resumable);
        let is_repeated = node.outwards().any(|it| matches!(it.kind, Kind::For | Kind::While));
        if operator != Arithmetic::Add
            || !is_local
            || !is_repeated
            || value.kind == Kind::Literal && value.text().parse::<f64>().is_ok()
        {
            return by_the_model(self);
        }
        self.new_line();
        self.standing_for(&node.range, |this| {
            this.put("if");
            this.call(target, Action::IsText, |this| this.put(name));
            this.put(":");
            this.indented(|this| {
                this.new_line();
                this.value(target);
                this.line(node, Self::header_part);
                this.new_line();
                this.call_at(&node.range, target, Action::Mark(Moment::Bound), |this| {
                    this.pass(node, Moment::Evaluated, |this| this.put(name))
                });
            });
            this.new_line();
            this.put("else:");
            this.indented(by_the_model);
        });
    }

    /// Probes as decorators see the function or class, each decorator's result, and what is bound.
    fn definition(&mut self, node: Syntax) {
        let (Some(name), Some(body)) = (node.child(Role::Target), node.child(Role::Body)) else {
            return;
        };
        let mut decorate = |at: Syntax, write: &dyn Fn(&mut Self)| {
            self.new_line();
            self.put("@");
            self.standing_for(&at.range, write);
        };
        decorate(node.child(Role::Decorator).unwrap_or(node), &|this| {
            this.probe(name, Action::Pass(Moment::Bound))
        });
        for decorator in node.children_as(Role::Decorator) {
            decorate(decorator, &|this| this.probe(decorator, Action::Pass(Moment::Decorated)));
            decorate(decorator, &|this| this.value(decorator));
        }
        decorate(node, &|this| this.probe(node, Action::Pass(Moment::Evaluated)));
        self.new_line();
        self.standing_for(&(node.range.start..extent(node).end), |this| {
            this.splice(node, node.range.clone(), Self::header_part);
            this.indented(|this| {
                let first = this.preamble(body);
                let is_guarded = this.has_guards && matches!(node.kind, Kind::Function(_));
                this.new_line();
                this.unplaced(|this| {
                    this.put(if is_guarded { "with " } else { "" });
                    this.enter(node, &node.range);
                    this.put(if !is_guarded {
                        ""
                    } else if first.is_some() {
                        ":"
                    } else {
                        ": pass"
                    });
                });
                match first {
                    Some(first) if !is_guarded => this.statements(body, first),
                    Some(first) => this.indented(|this| this.statements(body, first)),
                    None => {}
                }
                if matches!(node.kind, Kind::Class(_)) {
                    this.mark_quietly(node, Moment::Ended);
                }
            });
        });
    }

    pub fn enter(&mut self, node: Syntax, range: &Range<u32>) {
        self.call_at(
            range,
            node,
            Action::Enter(node.parameters().map(|it| it.id).collect()),
            |this| {
                this.closure(node);
                node.parameters()
                    .filter_map(Syntax::name)
                    .for_each(|name| this.put(&format!(",{name}")));
            },
        );
    }

    /// A function whose cells are those of the variables that the node's scope shares, or None.
    pub fn closure(&mut self, node: Syntax) {
        match node.inner_scope().map(|scope| &node.outline.scopes[scope as usize].shared[..]) {
            None | Some([]) => self.put("None"),
            Some(names) => self.put_placed(&format!("(lambda: ({},))", names.join(","))),
        }
    }
}

/// How many blocks the compiler counts around a node, at most, with their guards.
fn blocks_around(node: Syntax) -> usize {
    let in_function = node.outwards().take_while(|it| !matches!(it.kind, Kind::Function(_)));
    let blocks = |it: Syntax| match it.kind {
        Kind::For | Kind::While => 1,
        Kind::With { .. } => 2,
        Kind::Try => 3,
        _ => 0,
    };
    in_function.map(blocks).sum()
}

/// A compound statement, from its keyword to the end of its last block.
fn extent(node: Syntax) -> Range<u32> {
    let last = std::iter::successors(Some(node), |it| it.children().last());
    node.range.start..last.map(|it| it.range.end).max().unwrap_or(node.range.end)
}

fn start_of(statement: Syntax) -> Range<u32> {
    statement.child(Role::Decorator).unwrap_or(statement).range.clone()
}
