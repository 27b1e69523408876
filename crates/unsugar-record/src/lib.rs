//! The vocabulary that the rewriter, the model and the reports share.
//!
//! It is plain data, and knows neither a parser nor Python.

mod function;
mod operator;
mod site;

pub use function::Function;
pub use operator::{Arithmetic, Comparison, Unary};
pub use site::Operation;
