//! Rewrites standard input with the rules that the arguments name, or with every rule.
//!
//! `echo 'print(1 in [1])' | cargo run --example rewrite membership`

use std::error::Error;
use std::io;
use unsugar::{Options, RuleSet};

fn main() -> Result<(), Box<dyn Error>> {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let rules = RuleSet::select((!names.is_empty()).then_some(&names[..]), &[])?;
    let rewritten = unsugar::rewrite(
        &io::read_to_string(io::stdin())?,
        &Options { rules, ..Options::default() },
    )?;
    for warning in &rewritten.warnings {
        eprintln!("byte {}: {}", warning.range.start, warning.message);
    }
    print!("{}", rewritten.code);
    Ok(())
}
