//! What each kind of probe does when the program calls it.

use std::cell::Cell;

use unsugar_cpython::{
    self as cpython, Arguments, Class, Invoke, Object, Owned, Result, Type, boolean, interpreter,
    name, numbering, raise,
};
use unsugar_record::{Action, Detail, Event, Interest, Moment, NodeId, Probe, Value};

use super::{Watcher, reduced};
use crate::describe::{self, Describer, Reach};

/// However long the run, this many of each probe's values are taken down in full in each section.
const FIRST_RUNS: u32 = 3;

#[derive(Default)]
pub(super) struct Place {
    pub file: u32,
    /// Those of comprehensions, between the probe and the frame of its statement.
    pub frames: u8,
    pub is_anchor: bool,
}

pub(super) struct Live {
    pub watcher: Watcher,
    pub probe: Probe,
    place: Place,
    /// An attribute's name, or the guard of a function.
    object: Option<Owned>,
    /// The section that it last ran in, and how often.
    runs: Cell<(usize, u32)>,
    failures: Cell<u32>,
}

impl Invoke for Live {
    fn invoke(&self, arguments: Arguments) -> Result<Owned> {
        let (node, is_full) = (self.probe.node, self.is_full());
        let yes = || Ok(boolean(true).to_owned());
        match (&self.probe.action, arguments.positional, self.object.as_deref()) {
            (&Action::Pass(moment), &[value], _) => {
                self.record_value(node, moment, value, is_full);
                Ok(value.to_owned())
            }
            (&Action::Mark(moment), &[value], _) => {
                self.record_value(node, moment, value, is_full);
                yes()
            }
            (Action::Mark(Moment::Caught), ..) => {
                self.record_value(
                    node,
                    Moment::Caught,
                    &interpreter::handled_exception()[1],
                    is_full,
                );
                yes()
            }
            (&Action::Mark(moment), ..) => {
                let value = if moment == Moment::Returned { Value::None } else { Value::Unknown };
                self.record(node, moment, value, None, 0, is_full);
                yes()
            }
            (Action::Test, &[value], _) => self.test(value, is_full),
            (&Action::Operate { function, is_negated }, operands, _) => {
                self.operate(function, is_negated, operands, is_full)
            }
            (Action::Attribute(_), &[object], Some(name)) => self.attribute(object, name, is_full),
            (Action::Fetch(_), &[object], Some(name)) => {
                cpython::tuple(&[object, name, &*self.attribute(object, name, is_full)?])
            }
            (Action::Fetch(_), &[object, key], _) => self.fetch_item(object, key, is_full),
            (&Action::Augment { function, target, is_attribute }, &[fetched, value], _)
                if let Some(&[object, key, old]) = fetched.as_tuple() =>
            {
                self.augment(function, [object, key, old, value], (target, is_attribute), is_full)
            }
            (Action::IsText, &[value], _) => Ok(boolean(value.class().is(Type::str())).to_owned()),
            (Action::Enter(parameters), [closure, values @ ..], Some(guard)) => {
                self.enter(is_full);
                self.share(closure, is_full);
                for (&parameter, value) in parameters.iter().zip(values) {
                    self.record_value(parameter, Moment::Bound, value, is_full);
                }
                Ok(guard.to_owned())
            }
            (Action::Share, &[closure], _) => {
                self.share(closure, is_full);
                yes()
            }
            _ => raise!(PyTypeError, "only watched code can call a probe"),
        }
    }

    fn reduce(&self) -> Result<Owned> {
        reduced(&self.probe)
    }
}

/// Whether this run of a probe takes values down in full. `None` if nothing is being recorded.
pub(super) type IsFull = Option<bool>;

impl Live {
    pub fn new(watcher: Watcher, probe: Probe, place: Place, object: Option<Owned>) -> Self {
        Self { watcher, probe, place, object, runs: Cell::new((0, 0)), failures: Cell::new(0) }
    }

    #[inline(always)]
    fn is_full(&self) -> IsFull {
        self.watcher.state(|state| {
            let section = state.tape.section();
            let runs =
                if self.runs.get().0 == section { self.runs.get().1.saturating_add(1) } else { 1 };
            self.runs.set((section, runs));
            if self.place.is_anchor {
                state.tape.anchor();
            }
            state.credit > 0 || runs <= FIRST_RUNS
        })
    }

    pub fn fails_in_full(&self) -> bool {
        self.failures.update(|failures| failures.saturating_add(1));
        self.failures.get() <= FIRST_RUNS
            || self.watcher.state(|state| state.credit > 0) == Some(true)
    }

    #[inline(always)]
    pub fn reach(&self, is_full: bool) -> Reach {
        match self.probe.interest {
            _ if !is_full => Reach::GLANCE,
            Interest::Receiver => Reach::USUAL.without_fields(),
            Interest::Usual => Reach::USUAL,
            Interest::Asserted => Reach::THOROUGH,
        }
    }

    #[inline]
    fn record_value(&self, node: NodeId, moment: Moment, object: &Object, is_full: IsFull) {
        let Some(full) = is_full else { return };
        // What is bound, returned or yielded has just been taken down as the value of an expression.
        let is_repeat = matches!(
            (&self.probe.action, moment),
            (Action::Pass(_), Moment::Bound | Moment::Returned | Moment::Yielded)
        );
        let mut describer = Describer::new(self.reach(full && !is_repeat));
        let is_result = moment == Moment::Evaluated && !self.probe.is_name;
        let value = describer.arrival(object, is_result.into());
        self.record(node, moment, value, None, describer.weight, is_full);
    }

    #[inline]
    pub fn record(
        &self,
        node: NodeId,
        moment: Moment,
        value: Value,
        detail: Option<Detail>,
        bytes: usize,
        is_full: IsFull,
    ) {
        if let Some(is_full) = is_full {
            let frame = interpreter::frame_address_beneath(self.place.frames);
            let event = Event {
                moment,
                file: self.place.file,
                node,
                frame,
                value,
                detail: detail.map(Box::new),
            };
            self.watcher.record(event, bytes, is_full);
        }
    }

    fn enter(&self, is_full: IsFull) {
        // A function may have been given this code after its module ran.
        if self.probe.node == 0 || self.runs.get().1 == 1 {
            let namespace = Some(interpreter::frame_globals().address());
            self.watcher.state(|it| it.tape.files[self.place.file as usize].namespace = namespace);
        }
        let module =
            (self.probe.node == 0).then(|| describe::module(&interpreter::frame_globals()));
        self.record(
            self.probe.node,
            Moment::Entered,
            Value::Unknown,
            module.map(Detail::Module),
            0,
            is_full,
        );
    }

    fn share(&self, closure: &Object, is_full: IsFull) {
        let cells = is_full
            .filter(|_| !closure.is_none())
            .and_then(|_| describe::native(closure, name!("__closure__")));
        if let Some(cells) = cells.as_ref().and_then(|cells| cells.as_tuple()) {
            let numbers = cells.iter().map(|cell| numbering::number(cell)).collect();
            let bytes = size_of::<Detail>() + 8 * cells.len();
            self.record(
                self.probe.node,
                Moment::Shared,
                Value::Unknown,
                Some(Detail::Cells(numbers)),
                bytes,
                is_full,
            );
        }
    }
}
