//! Picks, from what `dis` says of the original program, the instructions of one operation.

use super::Source;
use super::execution::Execution;
use super::opcodes::{Native, native};
use crate::function::symbol;
use crate::syntax::holds;
use rustc_hash::FxHashMap;
use std::ops::Range;
use unsugar::Rule;
use unsugar_record::{Function, Value};

/// One instruction, as `dis` gives it.
#[derive(Debug, Clone)]
pub struct Instruction {
    pub name: String,
    pub argument: Option<u32>,
    /// What the argument means: `+`, or an attribute's name.
    pub meaning: String,
    pub line: usize,
    /// The column, the last line and its column, with columns in bytes. 3.10 has none.
    pub extent: Option<(usize, usize, usize)>,
}

impl Instruction {
    fn range(&self, source: &Source) -> Option<Range<usize>> {
        let (column, last_line, last_column) = self.extent?;
        Some(source.offset(self.line, column)?..source.offset(last_line, last_column)?)
    }

    /// Whether it has that operator or attribute, if its kind has one.
    fn is_about(&self, symbol: &str, attribute: &str) -> bool {
        match self.name.as_str() {
            "BINARY_OP" | "COMPARE_OP" => {
                self.meaning.trim_start_matches("bool(").trim_end_matches(')') == symbol
            }
            name if name.ends_with("_ATTR") || name == "LOAD_METHOD" => {
                self.meaning.split(' ').any(|word| word == attribute)
            }
            _ => true,
        }
    }

    pub(crate) fn text(&self) -> String {
        match (self.argument, self.meaning.as_str()) {
            // Where a jump goes means nothing without the rest of the listing.
            (Some(_), meaning) if self.name.contains("JUMP") || meaning.starts_with("to ") => {
                self.name.clone()
            }
            (None, _) => self.name.clone(),
            (Some(argument), "") => format!("{} {argument}", self.name),
            (Some(argument), meaning) => format!("{} {argument} ({meaning})", self.name),
        }
    }
}

/// A file's instructions by name, each list in the order of their lines.
pub(crate) struct Listing(FxHashMap<String, Vec<Placed>>);

/// An instruction and its range of the source.
type Placed = (Instruction, Option<Range<usize>>);

impl Listing {
    pub fn new(mut instructions: Vec<Instruction>, source: &Source) -> Self {
        instructions.sort_by_key(|instruction| instruction.line);
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for instruction in instructions {
            let range = instruction.range(source);
            by_name.entry(instruction.name.clone()).or_default().push((instruction, range));
        }
        Self(by_name)
    }

    /// The instructions that perform the parts of an execution, and the C functions that they call.
    pub fn of(&self, execution: &Execution, source: &Source) -> (Vec<&Instruction>, Vec<String>) {
        let (mut found, mut c_functions) = (Vec::<&Instruction>::new(), Vec::new());
        for part in &execution.parts {
            let site = &source.sites[part.site];
            // `not in` is one instruction, and a chain's jumps would bury its comparisons.
            if matches!(part.function, Function::Not | Function::Truth) && execution.parts.len() > 1
            {
                continue;
            }
            let Native { opcodes, c_function } = native(part.function);
            let symbol = symbol(part.function).unwrap_or_else(|| "[]".to_owned());
            let attribute = part.step.operands.get(1).and_then(Value::as_text).unwrap_or_default();
            let candidates = (self.near(&opcodes, execution, source))
                .filter(|(instruction, _)| instruction.is_about(&symbol, attribute))
                .filter_map(|(instruction, range)| {
                    Some((distance(range.as_ref(), &site.original)?, instruction))
                });
            let candidates: Vec<_> = candidates.collect();
            let nearest = candidates.iter().map(|(distance, _)| *distance).min();
            for (distance, instruction) in candidates {
                if Some(distance) == nearest
                    && found.iter().all(|known| known.text() != instruction.text())
                {
                    found.push(instruction);
                }
            }
            c_functions
                .extend(c_function.filter(|name| nearest.is_some() && !c_functions.contains(name)));
        }
        (found, c_functions)
    }

    /// Whether a constant stands where the operation was written, or nothing, if it is not used.
    pub fn has_constant_for(&self, execution: &Execution, source: &Source) -> bool {
        const CONSTANTS: &str = "LOAD_CONST LOAD_COMMON_CONSTANT LOAD_SMALL_INT RETURN_CONST NOP";
        let construct = execution.construct(source);
        matches!(construct.rule, Rule::Binary | Rule::Unary | Rule::Not | Rule::Subscript)
            && (self.near(CONSTANTS, execution, source)).any(|(_, range)| {
                range.as_ref().is_some_and(|range| holds(range, &construct.range))
            })
    }

    /// The instructions on an execution's lines with one of `names`, which are separated by spaces.
    fn near(
        &self,
        names: &str,
        execution: &Execution,
        source: &Source,
    ) -> impl Iterator<Item = &Placed> + use<'_> {
        let lines = source.lines(&execution.construct(source).range);
        let lists: Vec<_> = names.split(' ').filter_map(|name| self.0.get(name)).collect();
        lists.into_iter().flat_map(move |list| {
            let first = list.partition_point(|(it, _)| it.line < *lines.start());
            let end = list.partition_point(|(it, _)| it.line <= *lines.end());
            &list[first..end]
        })
    }
}

/// How far an instruction's range is from a site's, if they overlap. The compiler gives some
/// instructions the range of the whole chain or statement, and on 3.10 none.
fn distance(range: Option<&Range<usize>>, site: &Range<usize>) -> Option<usize> {
    let Some(range) = range else {
        return Some(usize::MAX);
    };
    (range.start < site.end && site.start < range.end)
        .then(|| range.start.abs_diff(site.start) + range.end.abs_diff(site.end))
}
