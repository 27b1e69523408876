//! Which values are one object, and what changed each.
//!
//! The recorder vouches for the numbers of instances. A list, dict or tuple is known only by its
//! address, which a later one may have. So it counts as the one met before only if something that
//! was seen still holds that: a variable, a container that is held, or the statement under way.

use super::super::call::changes_container;
use super::super::{FrameId, Id, LifeFacts, LifeId, NONE};
use super::Replay;
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Container, Identity, Moment, Shape, Value};

const MOST_HOLDERS: usize = 3;
const MOST_DEPTH: usize = 5;
/// How many operands at each end of a display are matched with its items.
const MOST_OPERANDS: usize = 32;

pub(super) struct Holding<'t> {
    /// The latest bindings to it, each with its frame if the variable ends with that.
    variables: [(Id, FrameId); MOST_HOLDERS],
    containers: [LifeId; MOST_HOLDERS],
    is_held_for_good: bool,
    /// The frame that last had it, and how many statements that had begun.
    in_use: (FrameId, u32),
    /// As it was last seen, and when.
    state: (&'t Value, Id),
    /// The call since then in which code that is not watched had it.
    exposure: Id,
}

impl<'t> Replay<'t> {
    /// Finds which object the event's value is, and likewise those inside it.
    pub(super) fn meet(&mut self, id: Id, frame: FrameId) {
        let (event, source) = (self.run.events[id as usize], self.run.links[id as usize].source);
        let traced = (source != NONE).then(|| self.life(source)).flatten();
        let life = match event.value {
            Value::Unknown => traced,
            _ => self.recognise(&event.value, id, frame, traced, None),
        };
        let Some(life) = life else { return };
        self.run.links[id as usize].life = life;
        self.run.lives[life as usize].sightings.push(id);
        let node = self.node(id);
        let holder = match (event.moment, node.kind()) {
            (Moment::Evaluated | Moment::Stored, Kind::Attribute(_) | Kind::Subscript) => {
                self.operands(id).first().copied()
            }
            (Moment::Evaluated, Kind::Call) => return self.meet_result(id, life),
            _ => None,
        };
        let is_kept = !event.value.object().is_some_and(|it| it.is_alone);
        holder
            .and_then(|it| self.life(it))
            .filter(|_| is_kept)
            .into_iter()
            .for_each(|holder| self.hold_in(life, holder));
        if node.role == Role::Default {
            self.hold_for_good(id);
        }
    }

    fn meet_result(&mut self, id: Id, life: LifeId) {
        let Some(&callee) = self.operands(id).first() else { return };
        let born = self.run.lives[life as usize].born;
        // An instance is first seen as `self`, and is said to be made by the call of its class.
        let is_instance = self
            .value(callee)
            .as_class()
            .zip(self.value(id).class())
            .is_some_and(|(a, b)| b.extends(a));
        if is_instance && born > callee {
            self.run.lives[life as usize].born = id;
        }
        if self.value(id).object().is_some_and(|it| !it.is_alone) {
            match self.receiver(id).and_then(|it| self.life(it.0)) {
                Some(receiver) => self.hold_in(life, receiver),
                // As a cache holds it.
                None if matches!(self.value(callee).shape(), Shape::Opaque)
                    && !self.is_held(life, MOST_DEPTH, false) =>
                {
                    self.hold_for_good(id)
                }
                None => {}
            }
        }
    }

    fn recognise(
        &mut self,
        value: &'t Value,
        id: Id,
        frame: FrameId,
        traced: Option<LifeId>,
        holder: Option<LifeId>,
    ) -> Option<LifeId> {
        let object = value.object()?;
        if matches!(
            (&object.shape, object.identity),
            (
                Shape::Method(..)
                    | Shape::Builtin(..)
                    | Shape::Literal(_)
                    | Shape::Start(..)
                    | Shape::Complex(..),
                Identity::Address(_)
            )
        ) && !value.is_a("bytearray")
        {
            return None;
        }
        let known = self.run.identities.get(&object.identity).and_then(|all| Some(all.last()?.1));
        let continues = |&life: &LifeId| {
            let holding = &self.holdings[life as usize];
            let is_inside = |it: LifeId| holding.containers.contains(&it);
            let is_operand = || {
                self.operands(id)
                    .iter()
                    .rev()
                    .take(MOST_OPERANDS)
                    .chain(self.operands(id).iter().take(MOST_OPERANDS))
                    .any(|&it| self.life(it) == Some(life))
            };
            let taken_from =
                || self.receiver(id).and_then(|it| self.life(it.0)).filter(|_| holder.is_none());
            matches!(object.identity, Identity::Number(_))
                || holding.state.0.type_name() == value.type_name()
                    && (holder.is_some_and(|it| is_inside(it) || is_operand())
                        || if object.is_alone {
                            taken_from().is_some_and(is_inside) && self.takes_out(id)
                        } else {
                            self.is_held(life, MOST_DEPTH, true)
                        })
        };
        let life = traced.or(known.filter(continues)).unwrap_or_else(|| {
            let life = self.run.lives.len() as LifeId;
            self.run.lives.push(LifeFacts {
                born: id,
                changes: Vec::new(),
                sightings: Vec::new(),
                frame: NONE,
            });
            self.run.identities.entry(object.identity).or_default().push((id, life));
            let is_held_for_good =
                matches!(object.shape, Shape::Class(_) | Shape::Module(_) | Shape::Function(_));
            self.holdings.push(Holding {
                variables: [(NONE, NONE); MOST_HOLDERS],
                containers: [NONE; MOST_HOLDERS],
                is_held_for_good,
                in_use: (NONE, 0),
                state: (value, id),
                exposure: NONE,
            });
            life
        });
        self.compare_with_last_state(life, value, id);
        match holder {
            Some(holder) => self.hold_in(life, holder),
            None => {
                self.holdings[life as usize].in_use =
                    (frame, self.running.get(&frame).map_or(0, |it| it.statements))
            }
        }
        for part in value.parts() {
            self.recognise(part, id, frame, None, Some(life));
        }
        Some(life)
    }

    fn is_held(&self, life: LifeId, depth: usize, counts_use: bool) -> bool {
        let holding = &self.holdings[life as usize];
        let is_bound = |&(binding, frame): &(Id, FrameId)| {
            binding != NONE
                && self.run.variables[self.run.links[binding as usize].variable as usize].last()
                    == Some(&binding)
                && (frame == NONE || self.running.contains_key(&frame))
        };
        let (frame, statements) = holding.in_use;
        holding.is_held_for_good
            || counts_use
                && self.running.get(&frame).is_some_and(|it| {
                    it.statements == statements
                        || it.subjects.values().any(|&it| self.life(it) == Some(life))
                })
            || holding.variables.iter().any(is_bound)
            || depth > 0
                && holding
                    .containers
                    .iter()
                    .any(|&it| it != NONE && self.is_held(it, depth - 1, counts_use))
    }

    fn hold_in(&mut self, life: LifeId, container: LifeId) {
        let containers = &mut self.holdings[life as usize].containers;
        if !containers.contains(&container) && life != container {
            // The first is kept, as the one that it most likely belongs to.
            containers[1..].rotate_right(1);
            containers[usize::from(containers[0] != NONE)] = container;
        }
    }

    pub(super) fn hold_by_variable(&mut self, binding: Id, frame: FrameId) {
        let Some(life) = self.life(binding) else { return };
        let is_over = |&(binding, frame): &(Id, FrameId)| {
            binding == NONE
                || self.run.variables[self.run.links[binding as usize].variable as usize].last()
                    != Some(&binding)
                || frame != NONE && !self.running.contains_key(&frame)
        };
        let index = self.holdings[life as usize]
            .variables
            .iter()
            .position(is_over)
            .unwrap_or(MOST_HOLDERS - 1);
        self.holdings[life as usize].variables[index] = (binding, frame);
    }

    pub(super) fn hold_for_good(&mut self, id: Id) {
        self.life(id)
            .into_iter()
            .for_each(|life| self.holdings[life as usize].is_held_for_good = true);
    }

    /// The object whose method an event calls, and the method's name.
    fn receiver(&self, id: Id) -> Option<(Id, &'t str)> {
        let &callee =
            self.operands(id).first().filter(|&&it| self.node(it).role == Role::Callee)?;
        Some((*self.operands(callee).first()?, self.node(callee).name()?))
    }

    fn takes_out(&self, id: Id) -> bool {
        self.receiver(id).is_some_and(|(_, method)| method.starts_with("pop"))
    }

    /// A change that no event accounts for was made by the call that had the object meanwhile.
    fn compare_with_last_state(&mut self, life: LifeId, value: &'t Value, id: Id) {
        let holding = &mut self.holdings[life as usize];
        let (before, then) = holding.state;
        let changes = &mut self.run.lives[life as usize].changes;
        let is_accounted_for = changes.last().is_some_and(|&change| change >= then);
        let has_changed = !is_accounted_for && differ(before, value);
        if has_changed && holding.exposure != NONE {
            changes.push(holding.exposure);
        }
        // A glance may show no change where the next full view does.
        if has_changed
            || is_accounted_for
            || value.parts().next().is_some()
            || before.parts().next().is_none()
        {
            (holding.state, holding.exposure) = ((value, id), NONE);
        }
    }

    pub(super) fn note_changes(&mut self, id: Id, node: Syntax<'t>) {
        let event = self.run.events[id as usize];
        let Some(&first) = self.operands(id).first() else { return };
        let has_callbacks = self.run.inputs.len() > self.run.links[id as usize].callbacks as usize;
        let changed = match (event.moment, node.kind()) {
            (Moment::Stored, _) => Some(first),
            (Moment::Evaluated, Kind::Augmented(_)) => {
                Some(first).filter(|&it| !has_callbacks && self.life(it) == self.life(id))
            }
            (Moment::Evaluated, Kind::Subscript)
                if self.value(first).class().is_some_and(|it| it.has("__missing__")) =>
            {
                return self.expose(first, id);
            }
            (Moment::Evaluated, Kind::Call) => {
                match self.receiver(id).filter(|(_, method)| *method != "setdefault") {
                    Some((receiver, method)) if changes_container(self.value(receiver), method) => {
                        Some(receiver)
                    }
                    _ => return self.expose_operands(id, first),
                }
            }
            _ => None,
        };
        let Some(life) = changed.and_then(|it| self.life(it)) else { return };
        self.run.lives[life as usize].changes.push(id);
        for index in 1..self.operands(id).len() {
            self.life(self.operands(id)[index])
                .into_iter()
                .for_each(|part| self.hold_in(part, life));
        }
    }

    fn expose_operands(&mut self, id: Id, callee: Id) {
        let receiver = self.receiver(id).map(|it| it.0);
        let has_arguments = match self.value(callee).shape() {
            Shape::Function(function) | Shape::Method(function, _)
                if self.written(function).is_some() =>
            {
                return;
            }
            Shape::Builtin(name, Value::None) => matches!(&**name, "setattr" | "delattr" | "exec"),
            Shape::Builtin(_, owner) => {
                owner.as_module().is_some() || owner.class().is_some_and(|it| !it.is_builtin)
            }
            Shape::Class(class) => !class.is_builtin,
            _ => true,
        };
        let arguments = if has_arguments { self.operands(id)[1..].to_vec() } else { Vec::new() };
        receiver.into_iter().chain(arguments).for_each(|operand| self.expose(operand, id));
    }

    fn expose(&mut self, operand: Id, id: Id) {
        self.life(operand).into_iter().for_each(|life| self.holdings[life as usize].exposure = id);
    }
}

/// Whether two views of one object show that it has changed in between.
fn differ(before: &Value, after: &Value) -> bool {
    let are_different = |(a, b): (&Value, &Value)| !a.is_same(b);
    let has_order = !matches!(before.container(), Some(Container::View | Container::Tuple));
    match (before.shape(), after.shape(), before.fields().zip(after.fields())) {
        (Shape::Array(a), Shape::Array(b), _) => a != b,
        (Shape::Literal(a), Shape::Literal(b), _) => a != b,
        // One view may have kept more of it than the other.
        (Shape::Start(a, m), Shape::Start(b, n), _) => m != n || a.len() == b.len() && a != b,
        (_, _, Some((a, b))) => {
            a.len() != b.len() || a.iter().zip(b).map(|(a, b)| (&a.1, &b.1)).any(are_different)
        }
        _ => {
            has_order
                && (before.length() != after.length()
                    || before.items().iter().zip(after.items()).any(are_different))
        }
    }
}
