//! What the page of `explain` is given.

use super::code::Text;
use super::{Files, Spot, prose};
use crate::Report;
use crate::explain::report::Operation;
use crate::tree::{self, Ending, Phrase, Row, Tone};
use serde::Serialize;
use unsugar::Options;

#[derive(Serialize)]
struct Explanation<'a> {
    operations: Vec<Entry<'a>>,
    /// The lines that led to the error that ended the program, outermost first.
    traceback: Vec<Spot>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    spot: Spot,
    ending: Phrase,
    fatal: bool,
    /// `None` for an error that no operation raised, which has only its line.
    dispatch: Option<Dispatch<'a>>,
}

#[derive(Serialize)]
struct Dispatch<'a> {
    rule: &'static str,
    title: &'a str,
    count: u64,
    why: Option<Vec<String>>,
    unravelled: &'a str,
    bytecode: Vec<String>,
    c_functions: &'a [String],
    rows: &'a [Row],
}

impl Report {
    pub(crate) fn page(&self) -> String {
        let files = self.sources.iter().map(|source| {
            let options = Options { rules: self.rules, ..source.options.clone() };
            (&*source.file, Text::new(&source.text), options)
        });
        let files = Files(files.collect());
        let raised = self.unexplained_error().zip(self.traceback.last()).map(|(error, place)| {
            let ending = tree::ending(Some(&Ending::Raised(error.clone())), " ");
            Entry { spot: files.line(place), ending, fatal: true, dispatch: None }
        });
        let notes = self.error_note().filter(|_| raised.is_none()).into_iter();
        let operations = self.operations.iter().map(|operation| Entry::new(operation, &files));
        let explanation = Explanation {
            notes: notes.chain(self.left_out()).collect(),
            operations: operations.chain(raised).collect(),
            traceback: self.traceback.iter().map(|place| files.line(place)).collect(),
        };
        files.page("explain", explanation)
    }
}

impl<'a> Entry<'a> {
    fn new(operation: &'a Operation, files: &Files) -> Self {
        let (file, range) = &operation.place;
        let mut ending = tree::ending(operation.has_result.then_some(&operation.result), " ");
        if let Some((tone, _)) = ending.last_mut().filter(|_| operation.lets_error_out) {
            *tone = Tone::Error;
        }
        Self {
            spot: files.spot(*file, operation.line, files.0[*file].1.span(range)),
            ending,
            fatal: operation.fatal,
            dispatch: Some(Dispatch {
                rule: operation.rule.name(),
                title: &operation.title,
                count: operation.count,
                why: operation.sentence.as_deref().map(prose),
                unravelled: operation.rewrite(),
                bytecode: operation.instructions(),
                c_functions: &operation.c_functions,
                rows: &operation.rows,
            }),
        }
    }
}
