//! Follows a tape from its start, and ties each event to those that it used.

mod failures;
mod objects;
mod stacks;
mod variables;

use super::{FrameId, Id, LifeId, Links, NONE, Run};
use crate::show::Show;
use rustc_hash::FxHashMap;
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Detail, Event, Excerpt, Function, Identity, Module, Moment, NodeId, Value};

/// What a frame has under way.
#[derive(Default)]
struct Running<'t> {
    /// The values that its current statement has not used yet.
    pending: Vec<Id>,
    statement: NodeId,
    /// How many statements it has begun.
    statements: u32,
    /// How the frames that it started have ended or yielded, since its last event.
    callbacks: Vec<Id>,
    /// The latest iterable of each loop, and subject of each `match`.
    subjects: FxHashMap<NodeId, Id>,
    cells: Vec<(&'t str, u64)>,
    returned: Option<Id>,
}

struct Replay<'t> {
    run: Run<'t>,
    /// By the address that each frame has, while it runs or is suspended.
    frame_ids: FxHashMap<usize, FrameId>,
    running: FxHashMap<FrameId, Running<'t>>,
    stack: Vec<FrameId>,
    thread: usize,
    other_stacks: FxHashMap<usize, Vec<FrameId>>,
    /// The latest event of each exception.
    exceptions: FxHashMap<Identity, Id>,
    /// The latest results that functions gave to a library, as a fixture does.
    handed_over: Vec<Id>,
    holdings: Vec<objects::Holding<'t>>,
    modules: Vec<&'t Module>,
    /// Where each function is written, by the address of its definition.
    functions: FxHashMap<usize, Option<Syntax<'t>>>,
}

pub(super) fn replay<'t>(excerpt: &'t Excerpt, show: Show<'t>) -> Run<'t> {
    let count = excerpt.pieces.iter().map(|piece| piece.events.len()).sum();
    let run = Run {
        files: &excerpt.files,
        show,
        events: Vec::with_capacity(count),
        links: Vec::with_capacity(count),
        inputs: Vec::with_capacity(count),
        frames: Vec::new(),
        modules: Vec::new(),
        lives: Vec::new(),
        identities: FxHashMap::default(),
        by_node: FxHashMap::default(),
        variable_ids: FxHashMap::default(),
        variables: Vec::new(),
        attributes: FxHashMap::default(),
        gaps: Vec::new(),
        sections: Vec::new(),
        named: FxHashMap::default(),
        question: std::cell::OnceCell::new(),
    };
    let mut replay = Replay {
        run,
        frame_ids: FxHashMap::default(),
        running: FxHashMap::default(),
        stack: Vec::new(),
        thread: 0,
        other_stacks: FxHashMap::default(),
        exceptions: FxHashMap::default(),
        handed_over: Vec::new(),
        holdings: Vec::new(),
        modules: Vec::new(),
        functions: FxHashMap::default(),
    };
    let (mut position, mut sections) = (0, excerpt.sections.iter().peekable());
    for piece in &excerpt.pieces {
        if piece.start > position {
            replay.run.gaps.push((replay.next_id(), piece.start - position));
            replay.lose_track();
        }
        replay.switch_to(piece.thread);
        position = piece.start;
        for event in &piece.events {
            while let Some((_, name)) = sections.next_if(|it| it.0 <= position) {
                replay.run.sections.push((replay.next_id(), name));
                replay.stack.clear();
            }
            replay.step(event);
            position += 1;
        }
    }
    replay.run
}

impl<'t> Replay<'t> {
    fn next_id(&self) -> Id {
        self.run.events.len() as Id
    }

    fn step(&mut self, event: &'t Event) {
        let Some(frame) = self.frame_of(event) else { return };
        let outline = &self.run.files[self.run.frames[frame as usize].file as usize].outline;
        let node = match event.moment {
            Moment::Raised => self.failed_node(frame, event),
            Moment::Left => {
                outline.node(outline.scopes[self.run.frames[frame as usize].scope as usize].node)
            }
            _ => outline.node(event.node),
        };
        let id = self.add(event, frame, node);
        let source = self.source(id, frame, node);
        self.run.links[id as usize].source = source.unwrap_or(NONE);
        source.into_iter().for_each(|source| self.mark_used(source, id));
        self.meet(id, frame);
        self.assign(id, frame, node);
        self.note_changes(id, node);
        self.move_on(id, frame, node);
    }

    /// Adds the event, with its operands and callbacks.
    fn add(&mut self, event: &'t Event, frame: FrameId, node: Syntax<'t>) -> Id {
        let id = self.next_id();
        let operands = self.run.inputs.len();
        let others = self.other_operands(event, frame, node);
        let running = self.running.entry(frame).or_default();
        let statement = node.statement().id;
        if std::mem::replace(&mut running.statement, statement) != statement {
            running.pending.clear();
            running.statements += 1;
        }
        let links = &self.run.links;
        let is_inside = |id: &Id| (node.id..node.end).contains(&links[*id as usize].node);
        match event.moment {
            Moment::Stored => {
                self.run.inputs.extend(running.pending.extract_if(.., |it| is_inside(it)))
            }
            Moment::Evaluated
            | Moment::Tested
            | Moment::Failed
            | Moment::Raised
            | Moment::Returned
            | Moment::Yielded => {
                // Within a comprehension, a node's value from the round before is still there.
                let is_test = matches!(
                    event.detail.as_deref(),
                    Some(Detail::Dispatch(step)) if step.is(Function::Truth)
                );
                let is_operand = |id: &Id| match event.moment {
                    Moment::Evaluated | Moment::Failed if !is_test => {
                        is_inside(id) && links[*id as usize].node != node.id
                    }
                    Moment::Tested | Moment::Failed => {
                        is_inside(id)
                            && !(links[*id as usize].node == node.id
                                && self.run.events[*id as usize].moment == Moment::Tested)
                    }
                    _ => is_inside(id),
                };
                let start =
                    running.pending.iter().rposition(|id| !is_operand(id)).map_or(0, |it| it + 1);
                self.run.inputs.extend(running.pending.drain(start..));
            }
            _ => {}
        }
        self.run.inputs.extend(others);
        let callbacks = self.run.inputs.len();
        // No code runs for a name or a literal.
        if !(event.moment == Moment::Evaluated
            && matches!(node.kind, Kind::Name(_) | Kind::Literal))
        {
            self.run.inputs.append(&mut running.callbacks);
        }
        self.run.events.push(event);
        self.run.links.push(Links {
            frame,
            node: node.id,
            operands: operands as u32,
            callbacks: callbacks as u32,
            source: NONE,
            user: NONE,
            life: NONE,
            variable: NONE,
        });
        for index in operands..self.run.inputs.len() {
            let input = self.run.inputs[index];
            self.mark_used(input, id);
            let beneath = &mut self.run.frames[self.run.links[input as usize].frame as usize];
            if index >= callbacks && beneath.made_by == NONE {
                beneath.made_by = id;
            }
        }
        let facts = &mut self.run.frames[frame as usize];
        facts.events.push(id);
        self.run.by_node.entry((facts.file, node.id)).or_default().push(id);
        id
    }

    fn mark_used(&mut self, input: Id, user: Id) {
        let links = &mut self.run.links[input as usize];
        links.user = links.user.min(user);
    }

    /// The operands that are not inside the node: the value that a target is given, and the like.
    fn other_operands(&mut self, event: &Event, frame: FrameId, node: Syntax<'t>) -> Vec<Id> {
        match (event.moment, node.role()) {
            (Moment::Bound, Role::Parameter(_)) => self.arguments_for(frame, node, &event.value),
            // The object and the key were taken when the old value was fetched.
            (Moment::Stored, _) if matches!(node.statement().kind, Kind::Augmented(_)) => {
                let result = self.last_event(frame);
                let fetch = result
                    .and_then(|it| self.operands(it).first())
                    .filter(|&&it| self.node(it) == node);
                fetch.into_iter().flat_map(|&it| self.operands(it)).copied().chain(result).collect()
            }
            (Moment::Bound | Moment::Stored, _) => Vec::from_iter(self.assigned_value(frame, node)),
            (Moment::Decorated, _) => {
                let decorator =
                    self.run.by_node.get(&(event.file, node.id)).and_then(|all| all.last());
                decorator.copied().into_iter().chain(self.last_event(frame)).collect()
            }
            (Moment::Reached | Moment::Raised | Moment::Ended, _) => {
                let subject = match node.kind {
                    Kind::Case => node.parent().and_then(|it| it.child(Role::Value)),
                    Kind::With { .. } => node.child(Role::Value),
                    _ => node.child(Role::Iterable),
                };
                let running = self.running.get(&frame);
                let latest = subject.and_then(|it| running?.subjects.get(&it.id).copied());
                let is_taken = |id: &Id| {
                    event.moment == Moment::Raised
                        && running
                            .is_some_and(|it| it.pending.contains(id) && it.statement == node.id)
                };
                latest.into_iter().filter(|id| !is_taken(id)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The event whose value is being assigned to `target`, or taken apart for it.
    fn assigned_value(&self, frame: FrameId, target: Syntax<'t>) -> Option<Id> {
        let whole = target.outwards().find(|it| {
            it.role == Role::Target
                && !it.parent().is_some_and(|it| matches!(it.kind, Kind::Pattern(_)))
        });
        let owner = whole?.parent()?;
        let running = self.running.get(&frame)?;
        match owner.kind {
            Kind::Augmented(_) | Kind::Function(_) | Kind::Class(_) | Kind::Handler => {
                self.last_event(frame)
            }
            Kind::For | Kind::Clause { .. } => {
                running.subjects.get(&owner.child(Role::Iterable)?.id).copied()
            }
            Kind::With { .. } => running.subjects.get(&owner.child(Role::Value)?.id).copied(),
            Kind::Case => running.subjects.get(&owner.parent()?.child(Role::Value)?.id).copied(),
            _ => {
                let value = owner.child(Role::Value)?.id;
                running
                    .pending
                    .iter()
                    .rfind(|&&id| self.run.links[id as usize].node == value)
                    .copied()
            }
        }
    }

    fn last_event(&self, frame: FrameId) -> Option<Id> {
        self.run.frames[frame as usize].events.last().copied()
    }

    fn value(&self, id: Id) -> &'t Value {
        let (own, source) =
            (&self.run.events[id as usize].value, self.run.links[id as usize].source);
        if own.is_known() || source == NONE { own } else { self.value(source) }
    }

    fn node(&self, id: Id) -> Syntax<'t> {
        let links = self.run.links[id as usize];
        self.run.files[self.run.frames[links.frame as usize].file as usize].outline.node(links.node)
    }

    fn operands(&self, id: Id) -> &[Id] {
        let links = self.run.links[id as usize];
        &self.run.inputs[links.operands as usize..links.callbacks as usize]
    }

    fn life(&self, id: Id) -> Option<LifeId> {
        Some(self.run.links[id as usize].life).filter(|&life| life != NONE)
    }

    /// The event that had the same value before, where the flow of the program says so.
    fn source(&mut self, id: Id, frame: FrameId, node: Syntax<'t>) -> Option<Id> {
        let event = self.run.events[id as usize];
        let is_same = |this: &Self, other: &Id| this.value(*other).is_same(&event.value);
        let last_operand = self.operands(id).last().copied();
        let callbacks = &self.run.inputs[self.run.links[id as usize].callbacks as usize..];
        let called_back = callbacks.last().and_then(|&it| {
            // A function that ends without `return` gives None.
            let ran_out =
                self.run.events[it as usize].moment == Moment::Left && !self.value(it).is_known();
            (is_same(self, &it) || ran_out && event.value.is_none() && self.gives_result(id, it))
                .then_some(it)
        });
        match (event.moment, node.kind()) {
            (Moment::Failed | Moment::Raised | Moment::Caught | Moment::Left, _) => {
                self.exceptions.insert(event.value.identity()?, id)
            }
            (Moment::Evaluated, Kind::Name(_)) => self.read(id, frame, node),
            (Moment::Evaluated, Kind::Attribute(name)) => {
                called_back.or_else(|| self.stored_attribute(id, name))
            }
            (Moment::Evaluated, Kind::And | Kind::Or | Kind::Conditional | Kind::Walrus) => {
                last_operand.filter(|it| is_same(self, it))
            }
            (Moment::Evaluated, Kind::Augmented(_)) if called_back.is_none() => self
                .operands(id)
                .first()
                .copied()
                .filter(|it| event.value.object().is_some() && is_same(self, it)),
            (Moment::Evaluated, Kind::Await | Kind::YieldFrom) => {
                let frame = self
                    .run
                    .frames
                    .get(self.run.lives[self.life(last_operand?)? as usize].frame as usize)?;
                frame.events.iter().rev().take(2).copied().find(|it| is_same(self, it))
            }
            (Moment::Returned | Moment::Yielded, _) => last_operand.filter(|it| is_same(self, it)),
            (Moment::Bound, _) if let Role::Imported(module, Some(member)) = node.role() => {
                self.imported(id, module, member)
            }
            (Moment::Bound | Moment::Stored, _) => {
                called_back.or_else(|| self.assigned_part(id, node))
            }
            (Moment::Evaluated | Moment::Decorated, _) => called_back,
            _ => None,
        }
    }

    /// Whether the event's value is what the function that ended at `end` returned.
    fn gives_result(&self, id: Id, end: Id) -> bool {
        let callee = self.operands(id).first().filter(|&&it| self.node(it).role == Role::Callee);
        callee
            .is_none_or(|&it| !matches!(self.value(it).shape(), unsugar_record::Shape::Builtin(..)))
            && self.node(end).scope().kind != unsugar_record::outline::ScopeKind::Resumable
    }

    /// The operand that a target was given: the whole value, or its like in a display.
    fn assigned_part(&self, id: Id, target: Syntax<'t>) -> Option<Id> {
        let own = &self.run.events[id as usize].value;
        let mut given = *self.operands(id).last().filter(|&&it| !target.holds(self.node(it)))?;
        let unpackings: Vec<_> =
            target.outwards().take_while(|it| it.role == Role::Element).collect();
        for part in unpackings.into_iter().rev() {
            let siblings = part.parent()?.children();
            let elements =
                Some(self.operands(given)).filter(|it| it.len() == siblings.clone().count());
            given = *elements
                .filter(|_| matches!(self.node(given).kind, Kind::Display(_)))?
                .get(siblings.into_iter().position(|it| it == part)?)?;
        }
        let is_plain =
            matches!(target.statement().kind, Kind::Assign | Kind::Annotated | Kind::Augmented(_));
        let is_iterated = self.node(given).role == Role::Iterable;
        (!is_iterated && if own.is_known() { self.value(given).is_same(own) } else { is_plain })
            .then_some(given)
    }
}
