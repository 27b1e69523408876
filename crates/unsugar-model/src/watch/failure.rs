//! Exceptions: where each was raised, and which frames it has passed.

use unsugar_cpython::{
    Arguments, Invoke, Object, Owned, Result, interpreter, name, none, numbering,
};
use unsugar_record::{Action, Definition, Detail, Event, Interest, Location, Moment, Probe, Value};

use super::{Watcher, reduced};
use crate::describe::{self, Describer, Reach, native};

/// The `__enter__` or the `__exit__` of the guard around a block or a function.
pub(super) struct Guard {
    pub watcher: Watcher,
    pub is_exit: bool,
    pub ends_function: bool,
}

impl Invoke for Guard {
    fn invoke(&self, arguments: Arguments) -> Result<Owned> {
        if let (true, &[_, exception, traceback]) = (self.is_exit, arguments.positional) {
            let value = if exception.is_none() {
                Value::Unknown
            } else {
                self.watcher.raised(exception, traceback)
            };
            if self.ends_function {
                let frame = interpreter::frame_address();
                self.watcher.record(
                    Event { moment: Moment::Left, file: 0, node: 0, frame, value, detail: None },
                    0,
                    false,
                );
            }
        }
        Ok(none().to_owned())
    }

    fn reduce(&self) -> Result<Owned> {
        reduced(&Probe {
            node: 0,
            action: Action::Guard,
            interest: Interest::Usual,
            is_name: false,
        })
    }
}

/// One entry of a traceback.
pub struct Passed {
    pub location: Location,
    function: std::sync::Arc<Definition>,
    frame: usize,
}

/// The entries of a traceback, outermost first, up to one that is `known` by its number.
pub fn entries(traceback: &Object, known: impl Fn(u64) -> bool) -> (Vec<Passed>, bool) {
    let mut entries = Vec::new();
    let mut next = Some(traceback.to_owned());
    while let Some(entry) = next.filter(|entry| !entry.is_none()) {
        if known(numbering::number(&entry)) {
            return (entries, false);
        }
        let passed = || {
            let frame = native(&entry, name!("tb_frame"))?;
            let function = describe::definition(&*native(&frame, name!("f_code"))?)?;
            let line = native(&entry, name!("tb_lineno"))?.small_int().unwrap_or_default() as u32;
            Some(Passed {
                location: Location { file: function.location.file.clone(), line },
                function,
                frame: frame.address(),
            })
        };
        entries.extend(passed());
        next = native(&entry, name!("tb_next"));
    }
    (entries, true)
}

impl Watcher {
    /// Records an exception in each watched frame of its traceback that has not had it yet.
    #[cold]
    pub fn raised(&self, exception: &Object, traceback: &Object) -> Value {
        let Some((known, is_full)) = self.state(|state| (state.tracebacks, state.credit > 0))
        else {
            return Value::Unknown;
        };
        let mut describer = Describer::new(if is_full { Reach::USUAL } else { Reach::STEP });
        let value = describer.value(exception);
        let (entries, is_whole) = entries(traceback, |number| known.contains(&number));
        if !entries.is_empty() {
            let number = numbering::number(traceback);
            self.state(|state| {
                state.tracebacks.rotate_right(1);
                state.tracebacks[0] = number;
            });
        }
        let (mut library, mut inner_line) = (None, None);
        for (index, Passed { location, function, frame }) in entries.iter().rev().enumerate() {
            if self.state(|state| state.paths.contains(&location.file)) != Some(true) {
                library =
                    library
                        .or((index == 0 && is_whole)
                            .then(|| (location.clone(), function.name.clone())));
            } else if matches!(&*function.name, "<listcomp>" | "<setcomp>" | "<dictcomp>") {
                // Their events are those of the frame around them.
                inner_line = inner_line.or(Some(location.line));
            } else {
                let detail =
                    Detail::Traceback(inner_line.take().unwrap_or(location.line), library.take());
                let event = Event {
                    moment: Moment::Raised,
                    file: 0,
                    node: 0,
                    frame: *frame,
                    value: value.clone(),
                    detail: Some(Box::new(detail)),
                };
                self.record(event, describer.weight + size_of::<Detail>(), is_full);
            }
        }
        value
    }
}
