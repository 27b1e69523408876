//! What a watched program does, one small fact at a time.

use crate::{Function, Location, Module, NodeId, Step, Value};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::sync::Arc;

/// In watched text, this number plus a probe's index stands for the probe.
pub const FIRST_PROBE: u64 = 8_675_309_142_857_000_000;

/// A callable that watched code has among its constants.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Probe {
    pub node: NodeId,
    pub action: Action,
    pub interest: Interest,
    /// A variable holds its value, though the interpreter may pass that on uncounted.
    pub is_name: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Action {
    /// Records its argument, and returns it.
    Pass(Moment),
    /// Records its argument if it has one, and returns True.
    Mark(Moment),
    /// Returns its argument's truth.
    Test,
    /// Does the operation on its arguments, which are in the order of the source.
    Operate { function: Function, is_negated: bool },
    /// Gets this attribute of its argument.
    Attribute(SmolStr),
    /// Gets this attribute or the item of an augmented assignment, and returns the object, the
    /// name or key, and the value.
    Fetch(Option<SmolStr>),
    /// Takes those three and the right operand, does the operation, and stores the result in the
    /// attribute or item that is this node.
    Augment { function: Function, target: NodeId, is_attribute: bool },
    /// Whether its argument is an exact `str`. It records nothing.
    IsText,
    /// Begins a module, class or function, whose parameters are these nodes. It takes a closure
    /// over the shared variables or None, and each parameter. It returns a guard that records the
    /// function's end.
    Enter(Vec<NodeId>),
    /// Records the cells of the closure that it is given, and returns True.
    Share,
    /// Not a callable, but a context manager that records an exception which passes.
    Guard,
}

/// How much of a value is worth taking down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interest {
    /// Only an attribute of it is used.
    Receiver,
    Usual,
    /// An assertion compares it.
    Asserted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Moment {
    /// An expression, a `def` or a `class` gave the value.
    Evaluated,
    /// The value is an expression's truth.
    Tested,
    /// An operation raised the value.
    Failed,
    Bound,
    Unbound,
    /// An attribute or an item was assigned or deleted.
    Stored,
    /// A decorator returned the value.
    Decorated,
    Entered,
    /// The detail has the cells of the scope's shared variables.
    Shared,
    Yielded,
    Returned,
    /// A function ended. The value is the exception that ended it, if one did.
    Left,
    /// A statement or a clause began.
    Reached,
    /// A loop, a `with`, an import or a module ended without an exception.
    Ended,
    /// The value was raised in the frame, or came to it from a call.
    Raised,
    Caught,
    /// The events that follow are another thread's, whose address stands for the frame.
    Switched,
}

#[derive(Debug, Clone)]
pub struct Event {
    pub moment: Moment,
    /// An index into the tape's files.
    pub file: u32,
    pub node: NodeId,
    /// The address of the frame, which a later frame may have too.
    pub frame: usize,
    pub value: Value,
    pub detail: Option<Box<Detail>>,
}

#[derive(Debug, Clone)]
pub enum Detail {
    /// How the model found the answer.
    Dispatch(Step),
    Cells(Vec<u64>),
    Module(Arc<Module>),
    /// A traceback's line, and the innermost function beneath it if that is not watched.
    Traceback(u32, Option<(Location, SmolStr)>),
}
