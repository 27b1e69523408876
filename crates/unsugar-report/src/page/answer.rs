//! What the page of `why` is given.

use super::code::Text;
use super::{Files, Spot, prose};
use crate::Answer;
use crate::show::Place;
use crate::tree::{Phrase, Row, Tone};
use crate::words::counted;
use serde::Serialize;
use unsugar::Options;

#[derive(Serialize)]
struct Shown<'a> {
    question: Line<'a>,
    causes: Vec<Cause<'a>>,
    without_a_cause: &'a str,
    history: Vec<Line<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Line<'a> {
    spot: Spot,
    source: &'a str,
    deed: Phrase,
    /// One of its operations, and how that found its answer.
    dispatch: Option<(Vec<String>, &'a [Row])>,
}

#[derive(Serialize)]
struct Cause<'a> {
    spot: Spot,
    sentence: Vec<String>,
    rows: &'a [Row],
}

impl Answer {
    pub(crate) fn page(&self) -> String {
        let asked = &self.question;
        let places =
            (self.causes.iter().map(|it| &it.place)).chain(self.history.iter().map(|it| &it.place));
        let mut names = vec![&asked.place.file];
        for place in places {
            if !names.contains(&&place.file) {
                names.push(&place.file);
            }
        }
        let files = names.into_iter().filter_map(|name| {
            let (_, outline) = self.sources.iter().rfind(|(other, _)| other == name)?;
            let options = Options { target: self.python, ..Options::default() };
            Some((&**name, Text::new(&outline.text), options))
        });
        let files = Files(files.collect());
        let omitted = (self.omitted > 0)
            .then(|| format!("The history goes back {} further.", counted(self.omitted, "line")));
        let line = |place: &Place, source, deed| {
            let dispatch = self.dispatches.iter().find(|it| it.place == *place);
            let dispatch = dispatch.map(|it| (prose(&it.code), &*it.rows));
            Line { spot: files.line(place), source, deed, dispatch }
        };
        let outcome = vec![(Tone::Faint, format!("{} ", asked.verb)), asked.result()];
        let causes = self.causes.iter().map(|it| Cause {
            spot: files.line(&it.place),
            sentence: prose(&it.sentence),
            rows: &it.rows,
        });
        let history = (self.history.iter())
            .map(|it| line(&it.place, &it.source, vec![(Tone::Faint, it.text.clone())]));
        let shown = Shown {
            question: line(&asked.place, &asked.source, outcome),
            causes: causes.collect(),
            without_a_cause: self.without_a_cause(),
            history: history.collect(),
            notes: omitted.into_iter().chain(self.notes.iter().cloned()).collect(),
        };
        files.page("why", shown)
    }
}
