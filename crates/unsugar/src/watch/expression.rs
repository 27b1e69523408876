//! Expressions, each with a probe around it.

use super::writer::{Writer, position};
use unsugar_record::outline::{Kind, Relation, Role, Syntax};
use unsugar_record::{Action, Arithmetic, Container, Function, Moment};

/// CPython allows 200 parentheses. What lies deeper than this many probes is left as written.
const MOST_DEPTH: usize = 60;
/// A table of more constants than this is watched only as a whole.
const MOST_CONSTANTS: usize = 64;

impl Writer<'_> {
    /// Records the value of an expression.
    pub fn value(&mut self, node: Syntax) {
        match node.kind() {
            Kind::Starred | Kind::Field(_) | Kind::Clause { .. } => self.native(node),
            Kind::Slice if self.keeps_operators => self.native(node),
            Kind::Display(Container::Tuple)
                if self.keeps_operators && node.children().any(|it| it.kind == Kind::Slice) =>
            {
                self.native(node)
            }
            Kind::Slice => self.operate(node, Function::Slice, false, |this| {
                for index in 0..3 {
                    match node.child(Role::Bound(index)) {
                        Some(bound) => this.value(bound),
                        None => this.put("None"),
                    }
                    this.put(",");
                }
            }),
            _ if self.depth > MOST_DEPTH && node.role != Role::Key => {
                self.pass(node, Moment::Evaluated, |this| this.verbatim(node))
            }
            // The compiler's constant has an identity, so that is the value. The probes see a copy.
            Kind::Binary(_) | Kind::Unary(_) | Kind::Not | Kind::Subscript
                if node.is_constant && !self.is_in_constant && !self.keeps_operators =>
            {
                self.put("(");
                self.standing_for(&node.range, |this| {
                    this.is_in_constant = true;
                    this.value(node);
                    this.is_in_constant = false;
                    this.put(" is ... or ");
                    this.verbatim(node);
                });
                self.put(")");
            }
            _ if let Some((action, operands)) = self.operation(node) => {
                self.call(node, action, |this| this.values(operands))
            }
            _ => self.pass(node, Moment::Evaluated, |this| this.enclosed(node)),
        }
    }

    /// Records an expression's truth, which is asked once, as it is for a jump.
    pub fn test(&mut self, node: Syntax) {
        if self.keeps_operators {
            return self.value(node);
        }
        self.call(node, Action::Test, |this| match node.kind() {
            _ if this.depth > MOST_DEPTH => this.as_bool(node, Self::verbatim),
            Kind::And | Kind::Or | Kind::Not | Kind::Conditional => {
                this.parenthesized(node, |this| this.splice(node, node.range.clone(), Self::test))
            }
            Kind::Compare(links) if links.len() > 1 => {
                this.pass(node, Moment::Evaluated, |this| this.as_bool(node, Self::enclosed))
            }
            _ => this.value(node),
        });
    }

    pub fn pass(&mut self, node: Syntax, moment: Moment, inner: impl FnOnce(&mut Self)) {
        self.call(node, Action::Pass(moment), inner);
    }

    pub fn values<'o>(&mut self, nodes: impl IntoIterator<Item = Syntax<'o>>) {
        for node in nodes {
            self.value(node);
            self.put(",");
        }
    }

    pub fn operate(
        &mut self,
        node: Syntax,
        function: Function,
        is_negated: bool,
        operands: impl FnOnce(&mut Self),
    ) {
        self.call(node, Action::Operate { function, is_negated }, operands);
    }

    /// What the model does in the operator's place, unless the operator is left to CPython.
    fn operation<'o>(
        &self,
        node: Syntax<'o>,
    ) -> Option<(Action, impl Iterator<Item = Syntax<'o>> + use<'o>)> {
        let operate = |function| Action::Operate { function, is_negated: false };
        let action = match node.kind() {
            _ if self.keeps_operators || is_compiled_format(node) => return None,
            Kind::Attribute(name) => Action::Attribute(name.clone()),
            Kind::Subscript => operate(Function::GetItem),
            Kind::Binary(operator) => operate(Function::Binary(*operator)),
            Kind::Unary(operator) => operate(Function::Unary(*operator)),
            Kind::Not => operate(Function::Not),
            Kind::Compare(links) => match **links {
                [Relation::Rich(comparison)] => operate(Function::Compare(comparison)),
                [Relation::In] => operate(Function::Contains),
                [Relation::NotIn] => {
                    Action::Operate { function: Function::Contains, is_negated: true }
                }
                _ => return None,
            },
            _ => return None,
        };
        Some((action, node.children()))
    }

    /// The construct itself, with probes around its parts.
    fn native(&mut self, node: Syntax) {
        let range = node.range.clone();
        self.standing_for(&position(node), |this| match node.kind() {
            Kind::Display(_) if is_constant_table(node) => this.copy(node, range),
            Kind::Binary(_) if is_compiled_format(node) && !this.keeps_operators => {
                this.splice(node, range, Self::enclosed)
            }
            Kind::Clause { is_async } => this.clause(node, *is_async),
            Kind::Field(Some((end, implies_repr))) => this.echoing_field(node, *end, *implies_repr),
            Kind::Yield if node.child(Role::Value).is_none() => {
                this.put("yield");
                this.pass(node, Moment::Yielded, |this| this.put("None"));
            }
            _ => this.splice(node, range, |this, part| this.part(node, part)),
        });
    }

    fn part(&mut self, whole: Syntax, part: Syntax) {
        let is_inner_scope = part.scope != whole.scope;
        let keeps_operators = self.keeps_operators;
        self.keeps_operators &= !is_inner_scope;
        match (whole.kind(), part.role(), part.kind()) {
            (_, Role::Target | Role::Parameter(_), _) => self.copy(part, part.range.clone()),
            (Kind::Conditional, Role::Test, _) => self.test(part),
            // A jump out of one `and` or `or` may skip the test of the next.
            (_, _, Kind::And | Kind::Or | Kind::Conditional) if shares_jumps(part) => {
                self.enclosed(part)
            }
            // pytest looks at these to place parentheses.
            (Kind::Compare(_), _, Kind::Compare(_) | Kind::And | Kind::Or)
                if self.keeps_operators =>
            {
                self.enclosed(part)
            }
            (Kind::Walrus, ..) => whole
                .targets()
                .into_iter()
                .for_each(|name| self.pass(name, Moment::Bound, |this| this.value(part))),
            (Kind::Yield, ..) => self.pass(whole, Moment::Yielded, |this| this.value(part)),
            (Kind::Comprehension(None, _), Role::Element, kind) if *kind != Kind::Starred => {
                self.call_at(&part.range, whole, Action::Pass(Moment::Yielded), |this| {
                    this.value(part)
                });
            }
            (Kind::Lambda(_), Role::Value, _) => {
                self.call_at(&part.range, whole, Action::Pass(Moment::Returned), |this| {
                    this.enter(whole, &part.range);
                    this.put(" and");
                    this.value(part);
                })
            }
            _ => self.value(part),
        }
        self.keeps_operators = keeps_operators;
    }

    /// As [`Self::native`], fit to be an argument.
    pub fn enclosed(&mut self, node: Syntax) {
        let needs_parentheses = matches!(
            node.kind,
            Kind::Display(Container::Tuple)
                | Kind::Comprehension(None, _)
                | Kind::Yield
                | Kind::YieldFrom
                | Kind::Walrus
                | Kind::And
                | Kind::Or
                | Kind::Conditional
        );
        // `a[*b]` has a tuple without a comma.
        let lacks_comma = node.kind == Kind::Display(Container::Tuple)
            && node.children().next().is_some_and(|first| first.range == node.range);
        match needs_parentheses {
            true => self.parenthesized(node, |this| {
                this.native(node);
                this.put(if lacks_comma { "," } else { "" });
            }),
            false => self.native(node),
        }
    }

    fn parenthesized(&mut self, node: Syntax, inner: impl FnOnce(&mut Self)) {
        self.standing_for(&node.range, |this| {
            this.put("(");
            inner(this);
            this.put(")");
        });
    }

    pub fn verbatim(&mut self, node: Syntax) {
        self.parenthesized(node, |this| this.copy(node, node.range.clone()));
    }

    fn as_bool(&mut self, node: Syntax, write: impl FnOnce(&mut Self, Syntax)) {
        self.put("True if ");
        write(self, node);
        self.put(" else False");
    }

    fn clause(&mut self, clause: Syntax, is_async: bool) {
        for part in clause.children() {
            match part.role {
                Role::Target => {
                    self.put(if is_async { " async for " } else { " for " });
                    self.verbatim(part);
                }
                Role::Iterable => {
                    self.put(" in ");
                    self.iterable(part);
                    self.put(" if True");
                    if let Some(whole) =
                        clause.parent().filter(|_| !clause.scope().shared.is_empty())
                    {
                        self.put(" and");
                        self.call_at(&clause.range, clause, Action::Share, |this| {
                            this.closure(whole)
                        });
                    }
                    for name in clause.targets().into_iter().filter(|it| it.variable().is_some()) {
                        self.put(" and");
                        self.bound(name, &name.range);
                    }
                }
                _ => {
                    self.put(" if ");
                    self.test(part);
                }
            }
        }
    }

    /// A loop over a set of constants gets the compiler's frozenset, which has an order of its own.
    pub fn iterable(&mut self, node: Syntax) {
        match node.kind == Kind::Display(Container::Set) && is_constant_table(node) {
            true => self.copy(node, node.range.clone()),
            false => self.value(node),
        }
    }

    /// `{x=}` is `x={x!r}`, where its text needs no escapes.
    fn echoing_field(&mut self, field: Syntax, end: u32, implies_repr: bool) {
        let text = field.range.start + 1..end;
        let is_plain = !field.outline.text[text.start as usize..end as usize]
            .contains(['{', '}', '\\', '\'', '"', '#', '!', '\n'])
            && field.parent().is_some_and(|it| it.kind == Kind::FormattedString);
        let Some(value) = field.child(Role::Value).filter(|_| is_plain) else {
            return self.copy(field, field.range.clone());
        };
        self.copy(field, text);
        self.put("{");
        self.value(value);
        self.put(if implies_repr { "!r" } else { "" });
        self.splice(field, end..field.range.end, Self::value);
    }
}

/// From 3.11 the compiler may turn `"%s" % (a, b)` into an f-string, which converts as it goes.
fn is_compiled_format(node: Syntax) -> bool {
    let mut operands = node.children();
    node.kind == Kind::Binary(Arithmetic::Remainder)
        && operands
            .next()
            .is_some_and(|it| matches!(it.kind, Kind::Literal | Kind::JoinedStrings(_)))
        && operands.next().is_some_and(|it| it.kind == Kind::Display(Container::Tuple))
}

fn is_constant_table(node: Syntax) -> bool {
    let is_folded = matches!(node.kind, Kind::Display(Container::Tuple | Container::Set));
    (is_folded || node.children().nth(MOST_CONSTANTS).is_some())
        && node.children().all(|it| it.is_constant)
}

fn shares_jumps(node: Syntax) -> bool {
    let around = node.outwards().take_while(|it| it.role != Role::Test).filter_map(Syntax::parent);
    around
        .into_iter()
        .find(|it| it.kind != Kind::Conditional)
        .is_some_and(|it| matches!(it.kind, Kind::And | Kind::Or))
}
