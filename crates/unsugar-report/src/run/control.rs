//! What decided that an event ran.

use super::At;
use unsugar_record::Moment;
use unsugar_record::outline::{Kind, Role, Syntax};

/// How far in a frame its earlier tests, or a loop's end, are looked for.
const MOST_EVENTS: usize = 3000;

impl<'t> At<'t> {
    /// The test, round of a loop, `except` or `case` that let it run, within its frame.
    pub fn guard(self) -> Option<At<'t>> {
        let top = self.frame().node();
        let mut inside = self.node().outwards().take_while(|it| *it != top);
        inside.find_map(|node| self.decision_for(node))
    }

    /// The latest event that decided whether `node` would run.
    pub fn decision_for(self, node: Syntax<'t>) -> Option<At<'t>> {
        let parent = node.parent()?;
        let tested = |test: Syntax| self.earlier(test).find(|it| it.moment() == Moment::Tested);
        let own = |moment| self.earlier(parent).find(|it| it.moment() == moment);
        match (parent.kind(), node.role()) {
            (Kind::If, Role::Elif | Role::Else) => {
                let before = parent.children_as(Role::Elif).take_while(|it| it.id < node.id).last();
                tested(before.unwrap_or(parent).child(Role::Test)?)
            }
            (Kind::If | Kind::While | Kind::Conditional, Role::Body | Role::Else) => {
                let test = parent.child(Role::Test)?;
                tested(test).or_else(|| self.earlier(test).next())
            }
            (Kind::For, Role::Body | Role::Else | Role::Target) => {
                self.earlier(parent.child(Role::Iterable)?).next()
            }
            (Kind::Case, Role::Body) => {
                parent.child(Role::Test).and_then(tested).or_else(|| own(Moment::Reached))
            }
            (Kind::Handler, Role::Body) => own(Moment::Caught),
            (Kind::Comprehension(..), Role::Element | Role::Key) => {
                let last = parent.children().last()?;
                last.children_as(Role::Test).last().and_then(tested)
            }
            _ => None,
        }
    }

    /// The frame's earlier tests of statements, the latest first, each with the code that it skipped.
    pub fn skips(self) -> impl Iterator<Item = (At<'t>, Vec<Syntax<'t>>)> {
        self.frame().before(self).take(MOST_EVENTS).filter_map(|it| Some((it, it.skipped()?)))
    }

    /// For the test of an `if` or a `while`, the blocks that it kept from running.
    pub fn skipped(self) -> Option<Vec<Syntax<'t>>> {
        let (truth, clause) = (self.truth()?, self.node().parent()?);
        let whole = if clause.role == Role::Elif { clause.parent()? } else { clause };
        let later = whole.children().filter(|it| {
            matches!(it.role, Role::Elif | Role::Else) && it.id >= clause.id && *it != clause
        });
        matches!(clause.kind, Kind::If | Kind::While).then(|| match truth {
            true => later.collect(),
            false => Vec::from_iter(clause.child(Role::Body)),
        })
    }

    /// For an `and` or an `or`, the operands that it did not evaluate.
    pub fn cut_short(self) -> impl Iterator<Item = Syntax<'t>> {
        let is_junction = matches!(self.kind(), Kind::And | Kind::Or) && self.error().is_none();
        let last = self.operands().next_back().filter(|it| is_junction && it.node() != self.node());
        self.node().children().filter(move |it| last.is_some_and(|last| it.id > last.node().id))
    }

    /// For the iterable of a `for`, the first binding of each round.
    pub fn rounds(self) -> impl Iterator<Item = At<'t>> + Clone {
        let first = self.node().parent().and_then(|it| it.targets().first().copied());
        let runs = first.map_or(&[][..], |it| self.run.runs_in(self.frame().facts().file, it.id));
        let later = self.run.each(&runs[runs.partition_point(|&id| id < self.id)..]);
        let is_inline = self
            .node()
            .parent()
            .and_then(Syntax::parent)
            .is_none_or(|it| !matches!(it.kind, Kind::Comprehension(None, _)));
        let later = later.filter(move |it| !is_inline || it.frame() == self.frame());
        later.take(100_000).take_while(move |it| it.operands().any(|it| it == self))
    }

    /// For the iterable of a `for` statement, the event at which the loop ended by itself or by `break`.
    pub fn loop_end(self) -> Option<At<'t>> {
        let statement = self.node().parent()?;
        let end = self
            .frame()
            .after(self)
            .take(MOST_EVENTS)
            .find(|it| !statement.holds(it.node()) || it.node() == statement)?;
        Some(end).filter(|it| it.moment() == Moment::Ended && it.node() == statement)
    }
}
