//! The vocabulary that the rewriter, the model and the reports share.
//!
//! It is plain data, and knows neither a parser nor Python.

mod class;
mod event;
mod function;
mod line;
mod operator;
pub mod outline;
mod site;
mod step;
mod tape;
mod value;

pub use class::{Class, Definition, Location, Member};
pub use event::{Action, Detail, Event, FIRST_PROBE, Interest, Moment, Probe};
pub use function::Function;
pub use line::Line;
pub use operator::{Arithmetic, Comparison, Unary};
pub use outline::{NodeId, Outline};
pub use site::{Operation, Record, Wanted};
pub use smol_str::SmolStr;
pub use step::{Found, Method, Misfit, Note, Outcome, Resort, Step, StepKind};
pub use tape::{Excerpt, File, Piece, Tape};
pub use value::{Array, Container, Exception, Identity, Module, Object, Shape, Value};
