//! The probes of a watched program, and the tape that they write to.

mod failure;
mod operation;
mod probe;

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use rustc_hash::FxHashSet;
use unsugar_cpython::{self as cpython, Owned, Result, Shared};
use unsugar_record::outline::Syntax;
use unsugar_record::{Action, Event, Excerpt, File, Moment, Probe, SmolStr, Tape};

use crate::describe::Numbering;
pub use failure::entries as traceback_entries;

/// Values are taken down in full until this many bytes are spent. Then each event earns a few more.
const FIRST_CREDIT: isize = 16 << 20;
const CREDIT_OF_A_SECTION: isize = 3 << 20;
const CREDIT_OF_AN_EVENT: isize = 8;

/// One recording. Its probes go on working after it has stopped.
#[derive(Clone)]
pub struct Watcher(Arc<Shared<Option<State>>>);

struct State {
    tape: Tape,
    credit: isize,
    paths: FxHashSet<SmolStr>,
    /// The numbers of the latest tracebacks whose frames are on the tape.
    tracebacks: [u64; 8],
    _numbering: Numbering,
}

impl Watcher {
    pub fn start() -> Self {
        let state = State {
            tape: Tape::default(),
            credit: FIRST_CREDIT,
            paths: FxHashSet::default(),
            tracebacks: [0; 8],
            _numbering: Numbering::begin(),
        };
        Self(Arc::new(Shared::new(Some(state))))
    }

    pub fn stop(&self) {
        drop(self.0.with(Option::take));
    }

    /// What has been recorded and is still kept, unless it has stopped.
    pub fn excerpt(&self) -> Option<Excerpt> {
        self.state(|state| state.tape.excerpt())
    }

    /// Begins a test or a cell, whose first values are taken down in full.
    pub fn begin_section(&self, name: String) {
        self.state(|state| {
            state.tape.begin_section(name);
            state.credit = state.credit.max(CREDIT_OF_A_SECTION);
        });
    }

    /// The objects that stand for a file's probes. The tape keeps what led to the latest run of a
    /// node that `is_anchor`.
    pub fn add_file(
        &self,
        file: File,
        probes: Vec<Probe>,
        is_anchor: impl Fn(Syntax) -> bool,
    ) -> Result<Vec<Owned>> {
        let outline = file.outline.clone();
        let index = self.state(|state| {
            state.paths.insert(file.path.as_str().into());
            state.tape.files.push(file);
            state.tape.files.len() as u32 - 1
        });
        let guards = [self.guard(false)?, self.guard(true)?];
        let create = |probe: Probe| {
            let node = outline.node(probe.node);
            let is_inside = matches!(
                probe.action,
                Action::Enter(_) | Action::Share | Action::Pass(Moment::Returned | Moment::Yielded)
            );
            let scope = node.inner_scope().filter(|_| is_inside).unwrap_or(node.scope);
            let place = probe::Place {
                file: index.unwrap_or_default(),
                frames: outline.scopes[scope as usize].frames,
                is_anchor: is_anchor(node),
            };
            self.create(probe, place, &guards)
        };
        probes.into_iter().map(create).collect()
    }

    /// A probe that records nothing, as one is after it has been pickled.
    pub fn idle_probe(probe: Probe) -> Result<Owned> {
        let watcher = Self(Arc::new(Shared::new(None)));
        watcher.create(
            probe,
            probe::Place::default(),
            &[watcher.guard(false)?, watcher.guard(true)?],
        )
    }

    fn create(
        &self,
        probe: Probe,
        place: probe::Place,
        [of_block, of_function]: &[Owned; 2],
    ) -> Result<Owned> {
        let object = match &probe.action {
            Action::Guard => return Ok(of_block.clone()),
            Action::Enter(_) => Some(of_function.clone()),
            Action::Attribute(name) | Action::Fetch(Some(name)) => {
                Some(pyo3::types::PyString::intern(cpython::python(), name).into())
            }
            _ => None,
        };
        cpython::callable(probe::Live::new(self.clone(), probe, place, object))
    }

    /// A context manager whose methods are not bound, so that a `with` costs little.
    fn guard(&self, ends_function: bool) -> Result<Owned> {
        let method = |is_exit| {
            cpython::callable(failure::Guard { watcher: self.clone(), is_exit, ends_function })
        };
        let (enter, exit) = (method(false)?.into_bound(), method(true)?.into_bound());
        cpython::attached(|py| {
            let namespace = PyDict::new(py);
            namespace.set_item("__reduce__", enter.getattr("__reduce__")?)?;
            namespace.set_item("__enter__", enter)?;
            namespace.set_item("__exit__", exit)?;
            namespace.set_item("__slots__", ())?;
            Ok(py.get_type::<PyType>().call1(("guard", (), namespace))?.call0()?.into())
        })
    }

    #[inline(always)]
    fn state<R>(&self, work: impl FnOnce(&mut State) -> R) -> Option<R> {
        self.0.with(|state| state.as_mut().map(work))
    }

    /// `bytes` is what the event's value and detail take, and `is_full` whether they are on credit.
    #[inline]
    fn record(&self, event: Event, bytes: usize, is_full: bool) {
        let thread = cpython::thread_address();
        self.state(|state| {
            state.credit = (state.credit + CREDIT_OF_AN_EVENT
                - if is_full { bytes as isize } else { 0 })
            .clamp(-(1 << 20), FIRST_CREDIT);
            state.tape.push(event, thread, bytes);
        });
    }
}

/// What pickles a probe as one that records nothing.
fn reduced(probe: &Probe) -> Result<Owned> {
    let text = serde_json::to_string(probe).expect("a probe has only strings as keys");
    cpython::attached(|py| {
        let restore = py.import("unsugar._native")?.getattr("idle_probe")?;
        Ok((restore, (text,)).into_pyobject(py)?.into())
    })
}
