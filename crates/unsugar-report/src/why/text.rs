//! An answer as lines of text.

use super::{Answer, Asked};
use crate::markup::{Markup, Writer};
use crate::show::{Place, imported_as};
use crate::tree::{Ending, Tone};
use crate::words::{self, counted, shortened};

const WIDTH: usize = 100;
/// That of the labels in the margin.
const MARGIN: usize = 9;
const SOURCE_WIDTH: usize = 48;

pub(super) fn write(answer: &Answer, markup: Markup) -> String {
    let mut out = Writer::new(markup);
    write_question(&mut out, answer);
    for (index, cause) in answer.causes.iter().enumerate() {
        out.paragraph();
        write_prose(
            &mut out,
            if index == 0 { "because" } else { "also" },
            Tone::Plain,
            &words::plain(&cause.sentence),
        );
        out.tree(&cause.rows, &" ".repeat(MARGIN));
    }
    if answer.causes.is_empty() {
        out.paragraph();
        write_prose(&mut out, "because", Tone::Faint, answer.without_a_cause());
    }
    write_history(&mut out, answer);
    for note in &answer.notes {
        out.paragraph();
        write_prose(&mut out, "note", Tone::Faint, note);
    }
    out.finish()
}

impl Answer {
    pub(crate) fn without_a_cause(&self) -> &'static str {
        match self.history.is_empty() {
            true => "Nothing that was recorded led to this.",
            false => {
                "No rule of the language that is known to surprise took part. These lines led to \
                 it."
            }
        }
    }
}

impl Asked {
    pub(crate) fn result(&self) -> (Tone, String) {
        match &self.ending {
            Ending::Raised(error) => (Tone::Error, first_line(&error.to_string())),
            Ending::Returned(value) => (Tone::Result, value.clone()),
            Ending::Declined(value) => (Tone::Result, (*value).to_owned()),
        }
    }
}

fn write_question(out: &mut Writer, answer: &Answer) {
    let question = &answer.question;
    let (place, source) =
        (format!("{}  ", question.place), shortened(&question.source, WIDTH) + "  ");
    let (tone, result) = question.result();
    out.put(Tone::Faint, &place);
    if [&place, &source, &result].iter().map(|it| it.chars().count()).sum::<usize>() + MARGIN
        > WIDTH
    {
        out.put(Tone::Strong, source.trim_end());
        out.end_line();
        return write_prose(out, question.verb, tone, &result);
    }
    out.put(Tone::Strong, &source);
    out.put(Tone::Faint, format!("{} ", question.verb).trim_start());
    out.put(tone, &result);
    out.end_line();
}

/// The whole message is in the traceback, and in the JSON.
fn first_line(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    shortened(line, 3 * WIDTH) + if line.len() < message.trim_end().len() { " …" } else { "" }
}

fn write_prose(out: &mut Writer, label: &str, tone: Tone, text: &str) {
    let options = textwrap::Options::new(WIDTH - MARGIN)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    for (index, line) in textwrap::wrap(text, options).iter().enumerate() {
        out.put(Tone::Faint, &format!("{:MARGIN$}", if index == 0 { label } else { "" }));
        out.put(tone, line);
        out.end_line();
    }
}

fn write_history(out: &mut Writer, answer: &Answer) {
    let is_one_file =
        answer.history.iter().all(|entry| entry.place.file == answer.question.place.file);
    let place = |Place { file, line }: &Place| {
        if is_one_file { line.to_string() } else { format!("{}:{line}", imported_as(file)) }
    };
    let rows: Vec<_> = answer
        .history
        .iter()
        .map(|it| (place(&it.place), shortened(&it.source, SOURCE_WIDTH), &it.text))
        .collect();
    let place_width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or_default();
    let source_width = rows.iter().map(|row| row.1.chars().count()).max().unwrap_or_default();
    for (index, (place, source, text)) in rows.iter().enumerate() {
        if index == 0 {
            out.paragraph();
        }
        out.put(
            Tone::Faint,
            &format!("{:MARGIN$}{place:>place_width$}  ", if index == 0 { "history" } else { "" }),
        );
        out.put(Tone::Strong, source);
        out.put(
            Tone::Plain,
            &format!("{:gap$}{}", "", text, gap = source_width - source.chars().count() + 3),
        );
        out.end_line();
    }
    if answer.omitted > 0 {
        let more = counted(answer.omitted, "more line");
        out.put(Tone::Faint, &format!("{:MARGIN$}… and {more}; `all` shows every one", ""));
        out.end_line();
    }
}
