//! Which frame each event is in, who called it, and with which arguments.

use super::super::{FrameFacts, FrameId, Id, NONE};
use super::{Replay, Running};
use unsugar_record::outline::{Kind, Parameter, Role, ScopeId, ScopeKind, Syntax};
use unsugar_record::{Detail, Event, Moment, Shape, Value};

/// How many values of a statement can be a callee's arguments, and how many results a library holds.
const MOST_ARGUMENTS: usize = 32;

impl<'t> Replay<'t> {
    pub(super) fn switch_to(&mut self, thread: usize) {
        if thread != self.thread {
            let stack = self.other_stacks.remove(&thread).unwrap_or_default();
            let previous = std::mem::replace(&mut self.stack, stack);
            self.other_stacks.insert(std::mem::replace(&mut self.thread, thread), previous);
        }
    }

    /// After dropped events, an address may be another frame's, and a variable may be bound anew.
    pub(super) fn lose_track(&mut self) {
        self.frame_ids.clear();
        self.running.clear();
        self.stack.clear();
        self.other_stacks.clear();
    }

    /// The event's frame, which is then on top of the stack. `None` if the event says nothing more.
    pub(super) fn frame_of(&mut self, event: &'t Event) -> Option<FrameId> {
        let known = self.frame_ids.get(&event.frame).copied();
        let frame = match event.moment {
            Moment::Switched => {
                self.switch_to(event.frame);
                return None;
            }
            Moment::Raised | Moment::Left => known?,
            _ => {
                let node = self.run.files[event.file as usize].outline.node(event.node);
                let scope = scope_of_frame(node, event.moment);
                let fits = |frame: &FrameId| {
                    let facts = &self.run.frames[*frame as usize];
                    let is_unstarted = facts.events.is_empty();
                    (facts.file, facts.scope) == (event.file, scope)
                        && (event.moment != Moment::Entered || is_unstarted)
                };
                known
                    .filter(fits)
                    .unwrap_or_else(|| self.new_frame(event.frame, event.file, scope, NONE))
            }
        };
        if self.stack.last() != Some(&frame) {
            match self
                .stack
                .iter()
                .rposition(|&it| it == frame)
                .filter(|_| event.moment != Moment::Entered)
            {
                Some(index) => self.stack.truncate(index + 1),
                None => self.stack.push(frame),
            }
        }
        Some(frame)
    }

    fn new_frame(&mut self, address: usize, file: u32, scope: ScopeId, made_by: Id) -> FrameId {
        let (id, caller) = (self.run.frames.len() as FrameId, self.stack.last().copied());
        self.run.frames.push(FrameFacts {
            file,
            scope,
            caller: caller.unwrap_or(NONE),
            made_by,
            events: Vec::new(),
        });
        let kind = self.run.files[file as usize].outline.scopes[scope as usize].kind;
        let outer = caller
            .and_then(|it| self.running.get(&it))
            .filter(|_| matches!(kind, ScopeKind::Generator | ScopeKind::Class));
        let cells = outer.map(|it| it.cells.clone()).unwrap_or_default();
        if let Some(ended) = self.frame_ids.insert(address, id) {
            self.running.remove(&ended);
        }
        self.running.insert(id, Running { cells, statement: NONE, ..Running::default() });
        id
    }

    /// Gives a new generator or coroutine its frame, if its code is watched.
    fn expect_start(&mut self, id: Id, node: Syntax<'t>) {
        let (Shape::Suspended(function, Some(address)), Some(life)) =
            (self.value(id).shape(), self.life(id))
        else {
            return;
        };
        if self.run.lives[life as usize].born != id {
            return;
        }
        let written = match node.kind {
            Kind::Comprehension(None, _) => Some(node),
            Kind::Call
                if self
                    .operands(id)
                    .first()
                    .is_some_and(|&it| self.value(it).definition().is_some()) =>
            {
                self.written(function)
            }
            _ => None,
        };
        let Some((written, scope)) = written.and_then(|it| Some((it, it.inner_scope()?))) else {
            return;
        };
        let frame = self.new_frame(*address, self.run.file_index(written), scope, id);
        self.run.lives[life as usize].frame = frame;
        // A generator expression is handed its first iterable.
        let iterable = self.operands(id).first().copied().filter(|_| written == node);
        let iterable = iterable.map(|it| (self.node(it).id, it));
        self.running.entry(frame).or_default().subjects.extend(iterable);
    }

    pub(super) fn written(
        &mut self,
        function: &'t unsugar_record::Definition,
    ) -> Option<Syntax<'t>> {
        *self
            .functions
            .entry(std::ptr::from_ref(function).addr())
            .or_insert_with(|| self.run.written(function))
    }

    /// What follows from an event for its frame: a value waits to be used, or the frame is left.
    pub(super) fn move_on(&mut self, id: Id, frame: FrameId, node: Syntax<'t>) {
        let event = self.run.events[id as usize];
        let running = self.running.entry(frame).or_default();
        match event.moment {
            Moment::Evaluated | Moment::Tested => {
                let around = node.parent().map(Syntax::kind);
                if around != Some(&Kind::Expression) {
                    running.pending.push(id);
                }
                if node.role == Role::Iterable
                    || matches!(around, Some(Kind::Match | Kind::With { .. }))
                        && node.role == Role::Value
                {
                    running.subjects.insert(node.id, id);
                }
                self.expect_start(id, node);
                if matches!(around, Some(Kind::Await | Kind::YieldFrom)) {
                    self.stack.pop();
                }
            }
            Moment::Shared if let Some(Detail::Cells(cells)) = event.detail.as_deref() => {
                let scope = node.inner_scope().unwrap_or(node.scope);
                for (name, &cell) in node.outline.scopes[scope as usize].shared.iter().zip(cells) {
                    running.cells.retain(|it| it.0 != name);
                    running.cells.push((name, cell));
                }
            }
            Moment::Entered if matches!(node.kind, Kind::Module | Kind::Class(_)) => {
                self.tell_caller(id)
            }
            Moment::Returned if node.kind == Kind::Return => running.returned = Some(id),
            Moment::Raised => (running.returned, running.statement) = (None, NONE),
            Moment::Yielded => {
                self.tell_caller(id);
                self.stack.pop();
            }
            Moment::Returned | Moment::Left => {
                let result = running.returned.filter(|_| !event.value.is_known()).unwrap_or(id);
                self.tell_caller(result);
                self.stack.pop();
                self.running.remove(&frame);
            }
            Moment::Ended if matches!(node.kind, Kind::Module | Kind::Class(_)) => {
                self.stack.pop();
            }
            Moment::Bound | Moment::Stored
                if matches!(node.statement().kind, Kind::Assign | Kind::Augmented(_))
                    && node.statement().targets().last() == Some(&node) =>
            {
                running.pending.clear()
            }
            _ => {}
        }
    }

    fn tell_caller(&mut self, id: Id) {
        match self.stack.iter().nth_back(1).and_then(|caller| self.running.get_mut(caller)) {
            Some(caller) => caller.callbacks.push(id),
            None => self.handed_over.push(id),
        }
    }

    /// The events that filled a parameter: the one argument or default, or else all that may have.
    pub(super) fn arguments_for(
        &self,
        frame: FrameId,
        parameter: Syntax<'t>,
        value: &Value,
    ) -> Vec<Id> {
        let given = self.given_to(frame);
        let is_same = |id: &Id| self.value(*id).is_same(value);
        let role = |id: &Id| self.node(*id).role();
        let positional: Vec<Id> =
            given.iter().copied().filter(|it| *role(it) == Role::Argument).collect();
        let callee = given.iter().find(|it| *role(it) == Role::Callee);
        let bound = usize::from(
            callee.is_some_and(|&it| !matches!(self.value(it).shape(), Shape::Function(_))),
        );
        let index = parameter
            .parent()
            .and_then(|it| it.parameters().position(|it| it == parameter))
            .unwrap_or_default();
        let unnamed = || given.iter().copied().filter(|it| *role(it) != Role::Callee);
        let single = match parameter.role {
            Role::Parameter(Parameter::Rest) => {
                let before = &positional[..index.saturating_sub(bound).min(positional.len())];
                return unnamed()
                    .filter(|it| {
                        !before.contains(it)
                            && !matches!(role(it), Role::Keyword(_) | Role::Mapping)
                    })
                    .collect();
            }
            Role::Parameter(Parameter::Keywords) => {
                return unnamed()
                    .filter(|it| matches!(role(it), Role::Keyword(_) | Role::Mapping))
                    .collect();
            }
            _ if index < bound => callee.and_then(|&it| self.operands(it).first()).copied(),
            _ => {
                let named = unnamed().find(|it| matches!(role(it), Role::Keyword(name) if Some(&**name) == parameter.name()));
                named.or(positional.get(index - bound).copied())
            }
        };
        let default = || {
            let default = parameter
                .outline
                .nodes
                .get(parameter.end as usize)
                .filter(|it| it.role == Role::Default)
                .map(|_| parameter.end)?;
            self.run
                .runs_in(self.run.frames[frame as usize].file, default)
                .iter()
                .rev()
                .take(100)
                .copied()
                .find(is_same)
        };
        let from_library = || {
            let is_its = |id: &Id| {
                is_same(id)
                    && (value.object().is_some()
                        || self.node(*id).outwards().any(|it| it.name() == parameter.name()))
            };
            self.handed_over.iter().rev().take(MOST_ARGUMENTS).copied().find(is_its)
        };
        let single = single
            .filter(is_same)
            .or_else(default)
            .or_else(|| unnamed().rfind(is_same))
            .or_else(from_library);
        single.map_or_else(|| unnamed().filter(|_| index >= bound).collect(), |it| vec![it])
    }

    /// The values of the operation for which a frame was started.
    fn given_to(&self, frame: FrameId) -> Vec<Id> {
        let facts = &self.run.frames[frame as usize];
        if facts.made_by != NONE {
            return self.operands(facts.made_by).to_vec();
        }
        // An outer decorator is given what the inner one returned.
        let latest = self.run.frames.get(facts.caller as usize).and_then(|it| it.events.last());
        if let Some(&inner) =
            latest.filter(|&&it| self.run.events[it as usize].moment == Moment::Decorated)
        {
            return vec![inner];
        }
        let pending = self.running.get(&facts.caller).map_or(&[][..], |it| &it.pending);
        let Some(&last) = pending.last() else { return Vec::new() };
        let last = self.node(last);
        let around = last.outwards().skip(1).find(|it| it.kind != Kind::Starred).unwrap_or(last);
        let operation = if around.is_target() { around.statement() } else { around };
        let count = pending
            .iter()
            .rev()
            .take(MOST_ARGUMENTS)
            .take_while(|&&it| operation.holds(self.node(it)))
            .count();
        pending[pending.len() - count..].to_vec()
    }
}

/// The scope whose frame has an event of this node.
fn scope_of_frame(node: Syntax, moment: Moment) -> ScopeId {
    let is_inside = matches!(
        moment,
        Moment::Entered | Moment::Shared | Moment::Returned | Moment::Yielded | Moment::Ended
    );
    let mut scope = node.inner_scope().filter(|_| is_inside).unwrap_or(node.scope);
    while let unsugar_record::outline::Scope {
        kind: ScopeKind::Comprehension,
        parent: Some(parent),
        ..
    } = node.outline.scopes[scope as usize]
    {
        scope = parent;
    }
    scope
}
