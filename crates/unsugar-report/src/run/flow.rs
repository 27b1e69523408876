//! Where a value came from.

use super::{At, Life};
use unsugar_record::outline::{Kind, Parameter, Role, Syntax};
use unsugar_record::{Container, Moment, Value};

/// How many of a container's changes are searched for an element, and through how many copies.
const MOST_CHANGES: usize = 2000;
const MOST_COPIES: usize = 6;

impl<'t> At<'t> {
    /// The event that had this same value before: a variable's binding, what was assigned, the
    /// `return` behind a call, or what put an item in its container.
    pub fn source(self) -> Option<At<'t>> {
        self.run.some(self.links().source).or_else(|| {
            if let (Role::Parameter(_), Some(keywords)) = (self.role(), self.operand(Role::Mapping))
            {
                let name = Value::Text(self.name()?.into(), self.name()?.chars().count() as u32);
                return keywords.life()?.element(self.value(), Some(&name), self, MOST_COPIES);
            }
            let (container, key) = self.container()?;
            container.element(self.value(), key, self, MOST_COPIES)
        })
    }

    /// Itself, and each earlier event that had its value.
    pub fn trail(self) -> impl Iterator<Item = At<'t>> + Clone {
        std::iter::successors(Some(self), |it| it.source()).take(400)
    }

    /// The first event that had its value.
    pub fn origin(self) -> At<'t> {
        self.trail().last().unwrap_or(self)
    }

    /// The same, if that is on another line.
    pub fn distant_origin(self) -> Option<At<'t>> {
        Some(self.origin()).filter(|it| it.place() != self.place())
    }

    /// Makes it the question.
    pub fn ask(self) {
        let (mut reaching, mut pending) = (rustc_hash::FxHashSet::default(), vec![self]);
        while let Some(event) = pending.pop().filter(|_| reaching.len() < MOST_CHANGES) {
            if reaching.insert(event.id) {
                // What is put into a string or a container can still be seen there.
                let shows_parts = event.node().statement() == self.node().statement()
                    && event.frame() == self.frame()
                    || matches!(
                        event.kind(),
                        Kind::FormattedString | Kind::Display(_) | Kind::Comprehension(..)
                    )
                    || matches!(event.builtin(), Some("str" | "list" | "tuple" | "sorted"))
                    || matches!(event.builtin_method(), Some((_, "append" | "join" | "format")));
                pending.extend(
                    event.operands().take(40).filter(|_| shows_parts).chain(event.source()),
                );
                let changes = event.life().filter(|_| event.value().container().is_some());
                pending.extend(changes.into_iter().flat_map(|it| it.changes_before(self).take(8)));
            }
        }
        self.run.question.get_or_init(|| (self.id, reaching));
    }

    pub fn question(self) -> At<'t> {
        self.run.question.get().map_or(self, |it| self.run.at(it.0))
    }

    /// Whether its value reaches the question's line unchanged.
    pub fn is_prominent(self) -> bool {
        self.run.question.get().is_some_and(|it| it.1.contains(&self.id))
    }

    /// Whether its value is an operand of the operation that is asked about, which raised.
    pub fn is_blamed(self) -> bool {
        let question = self.question();
        let is_culprit = |operand: At| operand.trail().any(|it| it == self);
        question.error().is_some()
            && *question.kind() != Kind::Raise
            && question.operands().any(is_culprit)
    }

    /// Whether it is a statement whose value nothing takes.
    pub fn is_dropped(self) -> bool {
        self.result().is_some()
            && self != self.question()
            && self.node().parent().is_some_and(|it| it.kind == Kind::Expression)
    }

    /// Whether it does more than give a value: a store, a dropped call, or the question itself.
    pub fn is_effect(self) -> bool {
        let is_outer = self.node().variable().is_some_and(|it| it.owner != self.node().scope);
        self.moment() == Moment::Stored
            || self.moment() == Moment::Bound && is_outer && *self.role() == Role::Target
            || self.is_dropped()
            || self == self.question()
    }

    /// Whether nothing takes its value but to return it to a statement that drops it.
    pub fn is_discarded(self) -> bool {
        let handed_on = |it: &At<'t>| it.user().filter(|user| user.source() == Some(*it));
        let last = std::iter::successors(Some(self), handed_on).take(50).last().unwrap_or(self);
        last.node().has_parent(Kind::Expression) || last.moment() == Moment::Returned
    }

    /// Whether the way by which its value came could have brought None, for "nothing".
    pub fn stands_for_none(self) -> bool {
        let is_none = |it: Syntax| it.text() == "None";
        self.trail().take(20).any(|it| match (it.moment(), it.role()) {
            (_, Role::Parameter(_)) => it.node().default().is_some_and(is_none),
            (Moment::Returned, _) => {
                let function = it.frame().node();
                let last = function.child(Role::Body).and_then(|it| it.children().last());
                let falls_off = last.is_some_and(|it| it.kind != Kind::Return);
                falls_off
                    || function.descendants().any(|it| it.has_parent(Kind::Return) && is_none(it))
            }
            (Moment::Bound, _) if it.bindings().take(5).any(|it| it.value().is_none()) => true,
            _ => {
                matches!(it.builtin_method(), Some((_, "get")))
                    || it.container().is_some_and(|it| it.0.value().parts().any(Value::is_none))
            }
        })
    }

    /// For an exception, its events in each frame that it passed and in the handler that caught it.
    pub fn passage(self) -> impl Iterator<Item = At<'t>> {
        let later =
            (self.id..self.run.events.len() as u32).take(100_000).map(move |id| self.run.at(id));
        later.filter(move |it| {
            (it.error().is_some() || it.moment() == Moment::Caught)
                && it.value().is_same(self.value())
        })
    }

    /// The container that its value was taken from, and the key.
    pub fn container(self) -> Option<(At<'t>, Option<At<'t>>)> {
        match (self.moment(), self.kind()) {
            (Moment::Evaluated, Kind::Subscript) => {
                self.pair().map(|(object, key)| (object, Some(key)))
            }
            (Moment::Evaluated, Kind::Attribute(_)) => Some((self.object()?, None)),
            (Moment::Evaluated, Kind::Call) => match (self.builtin_method(), self.builtin()) {
                (Some((receiver, "get" | "pop" | "popleft" | "setdefault")), _) => {
                    Some((receiver, self.argument(0)))
                }
                (_, Some("next" | "min" | "max")) => Some((self.argument(0)?, None)),
                _ => None,
            },
            (Moment::Bound | Moment::Stored, _) => {
                let is_whole = |it: &At| {
                    it.node().parent().is_some_and(|it| it.kind == Kind::Starred)
                        || !matches!(self.role(), Role::Parameter(_))
                };
                self.operands()
                    .rfind(|it| !self.node().holds(it.node()) && is_whole(it))
                    .map(|it| (it, None))
            }
            _ => None,
        }
    }

    /// The event that put `wanted` into this container or instance, before `then`.
    pub fn element(
        self,
        wanted: &Value,
        key: Option<At>,
        then: At,
        copies: usize,
    ) -> Option<At<'t>> {
        let life = self.life().filter(|_| wanted.is_known() && copies > 0)?;
        life.element(wanted, key.map(At::value), then, copies)
    }
}

impl<'t> Life<'t> {
    pub fn element(
        self,
        wanted: &Value,
        key: Option<&Value>,
        then: At,
        copies: usize,
    ) -> Option<At<'t>> {
        let is_wanted = |it: &At| it.value().is_same(wanted) && it.moment() == Moment::Evaluated;
        let stored =
            self.changes_before(then).take(MOST_CHANGES).find_map(|change| match change.moment() {
                Moment::Stored => {
                    let is_elsewhere = change
                        .operand(Role::Key)
                        .zip(key)
                        .is_some_and(|(a, b)| is_other_key(a.value(), b));
                    (change.value().is_same(wanted) && !is_elsewhere).then_some(change)
                }
                _ if change.takes_out() => None,
                _ => change.arguments().rfind(is_wanted),
            });
        stored.or_else(|| {
            let born = self.born();
            let parts =
                || born.operands().filter(|it| !matches!(it.role(), Role::Key | Role::Callee));
            let is_literal = matches!(born.kind(), Kind::Display(_) | Kind::Comprehension(..));
            let is_rest =
                matches!(born.role(), Role::Parameter(Parameter::Rest | Parameter::Keywords));
            let makes_instance = born
                .callee()
                .is_some_and(|it| it.value().as_class().is_some_and(|it| !it.is_builtin));
            let at_key = || {
                let (key, mut operands) = (key?, born.operands());
                match (born.value().container()?, key) {
                    (Container::Dict, _) => operands
                        .find(|it| *it.role() == Role::Key && it.value().is_same(key))
                        .and(operands.next()),
                    (_, &Value::Int(index)) => operands
                        .filter(|it| *it.role() == Role::Element)
                        .nth(index.try_into().ok()?),
                    _ => None,
                }
            };
            let own = (born.life() == Some(self) && (is_literal || is_rest || makes_instance))
                .then(|| {
                    at_key()
                        .filter(is_wanted)
                        .or_else(|| parts().take(MOST_CHANGES).find(is_wanted))
                });
            // A copy, or a view such as `sorted` or `enumerate` gives, has the very same objects.
            let copied = || {
                let originals = parts()
                    .chain(born.method().map(|it| it.0))
                    .filter(|it| it.life() != Some(self));
                let is_dict = |it: At| it.value().container() == Some(Container::Dict);
                let is_telling = wanted.object().is_some() || wanted.length() > Some(1);
                originals.take(3).filter(|_| copies > 1).find_map(|original| {
                    let key = key.filter(|_| is_dict(born) && is_dict(original));
                    let life = original.life().filter(|_| is_telling || key.is_some())?;
                    life.element(wanted, key, born, copies - 1)
                })
            };
            own.flatten().or_else(copied)
        })
    }
}

/// Whether two keys surely differ. A negative index may name the same item as a positive one.
fn is_other_key(a: &Value, b: &Value) -> bool {
    let is_plain = |key: &Value| matches!(key, Value::Int(0..) | Value::Text(..));
    is_plain(a) && is_plain(b) && !a.is_same(b)
}
