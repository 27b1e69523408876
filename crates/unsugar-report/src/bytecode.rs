//! Picks, from what `dis` says of the original program, the instructions of one operation.

use crate::function::{native, symbol};
use crate::story::Story;
use crate::syntax::holds;
use crate::{Source, Step};
use std::ops::Range;
use unsugar::Rule;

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

    /// Whether it is of the operation's kind, with the same operator or attribute.
    fn performs(&self, operation: &Step) -> bool {
        let function = operation.method();
        let meaning = self
            .meaning
            .trim_start_matches("bool(")
            .trim_end_matches(')');
        native(function)
            .opcodes
            .split(' ')
            .any(|name| name == self.name)
            && match self.name.as_str() {
                "BINARY_OP" | "COMPARE_OP" => {
                    symbol(function).as_deref().unwrap_or("[]") == meaning
                }
                name if name.ends_with("_ATTR") || name == "LOAD_METHOD" => {
                    let attribute = operation
                        .operands
                        .get(1)
                        .map(|name| name.text.trim_matches('\''));
                    meaning.split(' ').any(|word| Some(word) == attribute)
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

/// A file's instructions, in the order of their lines.
pub(crate) struct Listing(Vec<Instruction>);

impl Listing {
    pub fn new(mut instructions: Vec<Instruction>) -> Self {
        instructions.sort_by_key(|instruction| instruction.line);
        Self(instructions)
    }

    /// The instructions that perform the parts of a story, and the C functions that they call.
    pub fn of(&self, story: &Story, source: &Source) -> (Vec<&Instruction>, Vec<String>) {
        let nearby = self.near(story, source);
        let (mut found, mut c_functions) = (Vec::<&Instruction>::new(), Vec::new());
        for part in &story.parts {
            let site = &source.sites[part.site];
            // `not in` is one instruction, and a chain's jumps would bury its comparisons.
            if matches!(part.function, "not_" | "truth") && story.parts.len() > 1 {
                continue;
            }
            let candidates = nearby
                .iter()
                .filter(|instruction| instruction.performs(&part.step));
            let distance =
                |instruction: &Instruction| distance(instruction, &site.original, source);
            let nearest = candidates.clone().filter_map(distance).min();
            for instruction in candidates.filter(|&it| nearest.is_some() && distance(it) == nearest)
            {
                if found.iter().all(|known| known.text() != instruction.text()) {
                    found.push(instruction);
                }
            }
            let c_function = native(part.function)
                .c_function
                .filter(|_| nearest.is_some());
            c_functions.extend(c_function.filter(|name| !c_functions.contains(name)));
        }
        (found, c_functions)
    }

    /// Whether a constant stands where the operation was written, or nothing, if it is not used.
    pub fn has_constant_for(&self, story: &Story, source: &Source) -> bool {
        const CONSTANTS: [&str; 5] = [
            "LOAD_CONST",
            "LOAD_COMMON_CONSTANT",
            "LOAD_SMALL_INT",
            "RETURN_CONST",
            "NOP",
        ];
        let construct = story.construct(source);
        matches!(
            construct.rule,
            Rule::Binary | Rule::Unary | Rule::Not | Rule::Subscript
        ) && self.near(story, source).iter().any(|instruction| {
            CONSTANTS.contains(&instruction.name.as_str())
                && (instruction.range(source)).is_some_and(|range| holds(&range, &construct.range))
        })
    }

    /// The instructions on a story's lines.
    fn near(&self, story: &Story, source: &Source) -> &[Instruction] {
        let lines = source.lines(&story.construct(source).range);
        let first = self.0.partition_point(|it| it.line < *lines.start());
        let end = self.0.partition_point(|it| it.line <= *lines.end());
        &self.0[first..end]
    }
}

/// How far an instruction's range is from a site's, if they overlap. The
/// compiler gives some instructions the range of the whole chain or statement.
fn distance(instruction: &Instruction, site: &Range<usize>, source: &Source) -> Option<usize> {
    let Some(range) = instruction.range(source) else {
        return Some(usize::MAX);
    };
    (range.start < site.end && site.start < range.end)
        .then(|| range.start.abs_diff(site.start) + range.end.abs_diff(site.end))
}
