//! `unsugar why`: one question, its causes and its history.
//!
//! `question` finds the event that is asked about, and `slice` walks back from it. The causes are
//! looked for on that slice, and `history` puts its nearest lines into words.

mod deed;
mod dispatches;
mod history;
mod notes;
mod question;
mod slice;
mod suspicion;
mod text;

pub use question::Question;

use crate::causes::{self, Certainty, Named};
use crate::run::{At, Run};
use crate::show::{Place, Show};
use crate::tree::{self, Ending, Row};
use crate::words;
use crate::{Document, Markup};
use history::Entry;
use serde::Serialize;
use std::sync::Arc;
use unsugar::Version;
use unsugar_record::{Excerpt, Outline};

const FORMAT_VERSION: u32 = 1;
const MOST_CAUSES: usize = 3;
const MOST_ENTRIES: usize = 20;
/// Once the cause is plain, a long history would only bury it.
const ENTRIES_BESIDE_A_SURE_CAUSE: usize = 10;
/// How many items and fields of a value are shown, all together.
const ITEMS: usize = 12;

/// The finished answer, which is also the JSON format.
#[derive(Debug, Serialize)]
pub struct Answer {
    version: u32,
    pub(crate) question: Asked,
    pub(crate) causes: Vec<Cause>,
    pub(crate) history: Vec<Entry>,
    /// How many more lines the history has.
    pub(crate) omitted: usize,
    /// Where the record stops.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) notes: Vec<String>,
    #[serde(skip)]
    pub(crate) dispatches: Vec<dispatches::Dispatch>,
    /// The recorded files by their names, and the Python that ran them.
    #[serde(skip)]
    pub(crate) sources: Vec<(String, Arc<Outline>)>,
    #[serde(skip)]
    pub(crate) python: Version,
}

#[derive(Debug, Serialize)]
pub(crate) struct Asked {
    #[serde(flatten)]
    pub place: Place,
    pub source: String,
    #[serde(flatten)]
    pub ending: Ending,
    /// What stands between the source and the result.
    #[serde(skip)]
    pub verb: &'static str,
}

#[derive(Debug, Serialize)]
pub(crate) struct Cause {
    pub kind: String,
    #[serde(rename = "text", serialize_with = "as_plain_text")]
    pub sentence: String,
    #[serde(flatten)]
    pub place: Place,
    #[serde(skip)]
    pub rows: Vec<Row>,
}

fn as_plain_text<S: serde::Serializer>(sentence: &str, serializer: S) -> Result<S::Ok, S::Error> {
    words::plain(sentence).serialize(serializer)
}

impl Answer {
    /// `all` lifts the limits on causes and history.
    ///
    /// # Errors
    ///
    /// A message for the user, if the line that is asked about holds no watched code.
    pub fn new(
        excerpt: &Excerpt,
        question: &Question,
        file_name: &dyn Fn(&str) -> String,
        all: bool,
        python: Version,
    ) -> Result<Self, String> {
        let sources = excerpt.files.iter().map(|file| (&*file.path, &*file.outline.text)).collect();
        let run = Run::new(excerpt, Show::new(file_name, sources, ITEMS));
        let subject = question.find(&run)?;
        subject.event.into_iter().for_each(At::ask);
        let slice = subject.event.map(slice::from).unwrap_or_default();
        let mut named =
            causes::on_history(subject.event, subject.passed_by, &slice::crowded(&slice));
        let is_plain = named.first().is_some_and(|it| it.finding.certainty == Certainty::Sure);
        let is_short = is_plain && subject.event.and_then(At::section).is_none();
        let (most_causes, most_entries) = match (all, is_short) {
            (true, _) => (usize::MAX, usize::MAX),
            (false, true) => (MOST_CAUSES, ENTRIES_BESIDE_A_SURE_CAUSE),
            (false, false) => (MOST_CAUSES, MOST_ENTRIES),
        };
        named.truncate(most_causes);
        let evidence: Vec<_> =
            named.iter().flat_map(|it| [it.at.id].into_iter().chain(it.finding.evidence)).collect();
        let (history, omitted) = history::of(&run, &slice, &evidence, most_entries);
        let causes: Vec<_> = named.into_iter().map(Cause::new).collect();
        let notes = subject.event.map(notes::of).unwrap_or_default();
        let places = history.iter().map(|it| &it.place).chain([&subject.asked.place]);
        let dispatches = dispatches::on(&slice, places);
        Ok(Self {
            version: FORMAT_VERSION,
            question: subject.asked,
            causes,
            history,
            omitted,
            notes,
            sources: (excerpt.files.iter())
                .map(|file| (file_name(&file.path), file.outline.clone()))
                .collect(),
            python,
            dispatches,
        })
    }
}

impl Cause {
    fn new(Named { kind, finding, at }: Named) -> Self {
        let tree = at
            .dispatch()
            .filter(|_| finding.has_tree)
            .map(|it| tree::draw(&it.steps, it.error(), &at.run.show));
        Self {
            kind,
            sentence: finding.text,
            place: finding.fix.unwrap_or_else(|| at.place()),
            rows: tree.unwrap_or_default(),
        }
    }
}

impl Document for Answer {
    fn text(&self, markup: Markup) -> String {
        text::write(self, markup)
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("an answer has only strings as keys") + "\n"
    }

    fn html(&self) -> String {
        self.page()
    }
}
