//! One event, and what stands next to it.

use super::{Frame, Id, Life, Links, NONE, Run, VariableKey};
use crate::show::Place;
use unsugar_record::outline::{Kind, Relation, Role, Syntax};
use unsugar_record::{Detail, Event, Moment, Step, Value};

#[derive(Clone, Copy)]
pub(crate) struct At<'t> {
    pub run: &'t Run<'t>,
    pub id: Id,
}

impl PartialEq for At<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> At<'t> {
    pub fn event(self) -> &'t Event {
        self.run.events[self.id as usize]
    }

    pub(super) fn links(self) -> &'t Links {
        &self.run.links[self.id as usize]
    }

    pub fn moment(self) -> Moment {
        self.event().moment
    }

    pub fn frame(self) -> Frame<'t> {
        Frame { run: self.run, id: self.links().frame }
    }

    pub fn node(self) -> Syntax<'t> {
        self.frame().file().outline.node(self.links().node)
    }

    pub fn kind(self) -> &'t Kind {
        self.node().kind()
    }

    pub fn statement(self) -> Syntax<'t> {
        self.node().statement()
    }

    pub fn role(self) -> &'t Role {
        self.node().role()
    }

    /// That of its variable, attribute, function or class.
    pub fn name(self) -> Option<&'t str> {
        self.node().name()
    }

    /// For an exception, the exception. For a store, what was stored, if that is known.
    pub fn value(self) -> &'t Value {
        let own = &self.event().value;
        // These were taken down in full as the value of an expression.
        let repeats = matches!(
            self.moment(),
            Moment::Bound | Moment::Stored | Moment::Returned | Moment::Yielded
        );
        let just_before = self
            .run
            .some(self.links().source)
            .filter(|it| repeats && (!own.is_known() || it.id + 1 == self.id));
        just_before.map(At::value).filter(|it| it.is_known()).unwrap_or(own)
    }

    /// The value of an expression that gave one.
    pub fn result(self) -> Option<&'t Value> {
        (self.moment() == Moment::Evaluated).then(|| self.value())
    }

    /// The exception that this node raised, or that came out of it.
    pub fn error(self) -> Option<&'t Value> {
        matches!(self.moment(), Moment::Failed | Moment::Raised).then(|| self.value())
    }

    /// Whether it is the first watched event of an exception of that built-in type.
    pub fn raised(self, class: &str) -> bool {
        self.error().is_some_and(|error| error.is_a(class)) && self.links().source == NONE
    }

    /// That of its exception.
    pub fn message(self) -> String {
        self.error().map(|error| self.run.show.error(error).message).unwrap_or_default()
    }

    /// The operator of a comparison that is no chain.
    pub fn relation(self) -> Option<Relation> {
        self.node().relation()
    }

    pub fn truth(self) -> Option<bool> {
        self.value().as_bool().filter(|_| self.moment() == Moment::Tested)
    }

    pub fn dispatch(self) -> Option<&'t Step> {
        match self.event().detail.as_deref()? {
            Detail::Dispatch(step) => Some(step),
            _ => None,
        }
    }

    pub fn operands(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        let links = self.links();
        self.run.each(&self.run.inputs[links.operands as usize..links.callbacks as usize])
    }

    pub fn operand(self, role: Role) -> Option<At<'t>> {
        self.operands().find(|it| *it.role() == role)
    }

    /// The two sides of an operator, or the object and the key of a subscript.
    pub fn pair(self) -> Option<(At<'t>, At<'t>)> {
        let mut operands = self.operands();
        operands.next().zip(operands.next()).filter(|_| operands.next().is_none())
    }

    /// What an attribute or an item is of.
    pub fn object(self) -> Option<At<'t>> {
        self.operand(Role::Object)
            .filter(|_| matches!(self.kind(), Kind::Attribute(_) | Kind::Subscript))
    }

    /// How the functions and generators that ran for it ended or yielded.
    pub fn callbacks(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        let end = self
            .run
            .links
            .get(self.id as usize + 1)
            .map_or(self.run.inputs.len(), |it| it.operands as usize);
        self.run.each(&self.run.inputs[self.links().callbacks as usize..end])
    }

    /// The run of a function of that name which it caused.
    pub fn entered(self, name: &str) -> Option<Frame<'t>> {
        self.callbacks().rev().map(At::frame).find(|frame| frame.name() == name)
    }

    /// The first event that used it.
    pub fn user(self) -> Option<At<'t>> {
        self.run.some(self.links().user)
    }

    /// The event of its own frame that it is an operand of. For an argument, that is the call,
    /// where its first user is the parameter.
    pub fn operation(self) -> Option<At<'t>> {
        let user = self.user()?;
        match user.frame() == self.frame() {
            true => Some(user),
            false => {
                self.frame().after(self).take(40).find(|it| it.operands().any(|it| it == self))
            }
        }
    }

    /// The value whose truth it takes: in a test, in `not` or in `bool`.
    pub fn tested(self) -> Option<At<'t>> {
        let operand = match (self.moment(), self.kind()) {
            (Moment::Tested, _) | (Moment::Evaluated, Kind::Not) => self.operands().next(),
            (Moment::Evaluated, _) if self.builtin() == Some("bool") => self.argument(0),
            _ => None,
        };
        operand.filter(|it| it.result().is_some())
    }

    pub fn life(self) -> Option<Life<'t>> {
        Some(Life { run: self.run, id: self.links().life }).filter(|life| life.id != NONE)
    }

    /// The object that an item or a field of its value was.
    pub fn life_of(self, part: &Value) -> Option<Life<'t>> {
        self.run.life_of(part.identity()?, self.id)
    }

    /// Its own object, and those that its value shows inside that, at any depth.
    pub fn lives(self) -> Vec<Life<'t>> {
        let (mut lives, mut parts) = (Vec::new(), vec![self.value()]);
        while let Some(part) = parts.pop() {
            lives.extend(self.life_of(part));
            parts.extend(part.parts());
        }
        lives
    }

    /// Whether none of [`Self::lives`] was changed between two events.
    pub fn is_untouched(self, from: At, to: At) -> bool {
        let latest = |life: Life<'t>| life.changes_before(to).next();
        self.lives().into_iter().filter_map(latest).all(|it| it.id < from.id)
    }

    /// Every binding and deletion of the variable that it reads or binds, later ones too.
    pub fn bindings(self) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        self.run
            .each(self.run.variables.get(self.links().variable as usize).map_or(&[], Vec::as_slice))
    }

    /// The same before it, the latest first.
    pub fn bindings_before(self) -> impl Iterator<Item = At<'t>> + Clone {
        let all =
            self.run.variables.get(self.links().variable as usize).map_or(&[][..], Vec::as_slice);
        self.run.each(&all[..all.partition_point(|&id| id < self.id)]).rev()
    }

    pub fn is_same_variable(self, other: At) -> bool {
        self.links().variable != NONE && self.links().variable == other.links().variable
    }

    /// The bindings of a global of its file.
    pub fn globals_named(
        self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = At<'t>> + Clone + use<'t> {
        self.run.globals(self.frame().namespace(), name)
    }

    /// Whether it reads a variable.
    pub fn is_read(self) -> bool {
        self.result().is_some() && matches!(self.kind(), Kind::Name(_))
    }

    /// For a read of a variable or an attribute, the event that gave it that value.
    pub fn binding(self) -> Option<At<'t>> {
        self.run
            .some(self.links().source)
            .filter(|it| matches!(it.moment(), Moment::Bound | Moment::Stored))
    }

    /// The earlier events of `node` in its frame, the latest first.
    pub fn earlier(self, node: Syntax) -> impl Iterator<Item = At<'t>> + use<'t> {
        let all = self.run.runs_in(self.frame().facts().file, node.id);
        let (frame, first) = (self.links().frame, self.frame().first().id);
        let before = all[..all.partition_point(|&id| id < self.id)]
            .iter()
            .rev()
            .take_while(move |&&id| id >= first);
        before.map(move |&id| self.run.at(id)).filter(move |it| it.links().frame == frame)
    }

    /// The test or the cell that it ran in.
    pub fn section(self) -> Option<&'t str> {
        let sections = &self.run.sections;
        Some(sections[..sections.partition_point(|it| it.0 <= self.id)].last()?.1)
    }

    /// The first event of its test or cell, or else of the run.
    pub fn section_start(self) -> Id {
        let sections = &self.run.sections;
        sections[..sections.partition_point(|it| it.0 <= self.id)].last().map_or(0, |it| it.0)
    }

    pub fn line_number(self) -> u32 {
        match self.event().detail.as_deref() {
            Some(Detail::Traceback(line @ 1.., _)) => *line,
            _ => self.node().line(),
        }
    }

    pub fn place(self) -> Place {
        self.run.show.place(&self.frame().file().path, self.line_number())
    }
}

impl<'t> Run<'t> {
    /// The bindings of a module's global.
    pub fn globals(
        &'t self,
        namespace: usize,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = At<'t>> + Clone + use<'t> {
        let ids: &rustc_hash::FxHashMap<VariableKey, u32> = &self.variable_ids;
        let variable = ids.get(&VariableKey::Global(namespace, name)).copied();
        self.each(variable.map_or(&[], |id| &self.variables[id as usize]))
    }
}
