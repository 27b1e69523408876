//! One file for each rule, with its documentation beside it.

mod assert;
mod assignment;
mod attribute;
mod augmented;
mod binary;
mod boolean;
mod chain;
mod comparison;
mod comprehension;
mod conditional;
mod decorator;
mod display;
mod else_clause;
mod except_star;
mod for_loop;
mod fstring;
mod identity;
mod import;
mod lambda;
mod logic;
mod match_statement;
mod membership;
mod not;
mod subscript;
mod truth;
mod unary;
mod walrus;
mod with;

pub(crate) use binary::arithmetic;
pub(crate) use fstring::literal::quote;
