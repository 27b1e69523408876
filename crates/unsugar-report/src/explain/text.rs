//! An explanation as lines of text.

use super::report::{Operation, Report};
use crate::markup::{Markup, Writer};
use crate::show::{Error, imported_as};
use crate::tree::{Ending, Tone, ending};
use crate::words::{self, grouped, shortened};

/// The most characters of source or of its rewrite that are shown.
const CODE_LENGTH: usize = 160;
/// An error's message gets a line of its own, if the heading would be longer than this.
const HEADING_LENGTH: usize = 100;

impl Report {
    pub(super) fn lines(&self, markup: Markup) -> String {
        let mut out = Writer::new(markup);
        for operation in &self.operations {
            out.paragraph();
            write_operation(&mut out, operation);
        }
        for (tone, line) in [(Tone::Error, self.error_note()), (Tone::Faint, self.left_out())] {
            if let Some(line) = line {
                out.paragraph();
                out.put(tone, &line);
                out.end_line();
            }
        }
        out.finish()
    }

    /// The exception that ended the program, unless an operation shows it.
    pub(crate) fn unexplained_error(&self) -> Option<&Error> {
        self.error.as_ref().filter(|_| !self.operations.iter().any(|it| it.fatal))
    }

    pub(crate) fn error_note(&self) -> Option<String> {
        let error = self.unexplained_error()?;
        let place = self.traceback.last().map(|place| format!(" ({place})"));
        Some(format!("The program raised {error}{}", place.unwrap_or_default()))
    }

    pub(crate) fn left_out(&self) -> Option<String> {
        match self.hidden {
            0 if self.operations.is_empty() => Some("No operation ran that could be shown.".into()),
            0 => None,
            1 => Some("1 plain operation is not shown; --all shows it.".into()),
            many => {
                Some(format!("{} plain operations are not shown; --all shows them.", grouped(many)))
            }
        }
    }
}

fn write_operation(out: &mut Writer, operation: &Operation) {
    let place = format!("{}:{}  ", imported_as(&operation.file), operation.line);
    let title = shortened(&operation.title, CODE_LENGTH);
    out.put(Tone::Faint, &place);
    out.put(Tone::Strong, &title);
    let mut result = operation.result.clone();
    let mut message = String::new();
    if let Ending::Raised(error) = &mut result
        && format!("{place}{title}  →  raises {error}").chars().count() > HEADING_LENGTH
    {
        message = std::mem::take(&mut error.message);
    }
    out.phrase(&ending(operation.has_result.then_some(&result), "  "));
    if operation.count > 1 {
        out.put(
            Tone::Faint,
            &format!("  ({} times; the first is shown)", grouped(operation.count)),
        );
    }
    if operation.fatal {
        out.put(Tone::Error, "  (ended the program)");
    }
    out.end_line();

    let c_functions = match operation.c_functions.as_slice() {
        [] => String::new(),
        names => format!("  ({})", names.join(", ")),
    };
    let why = words::plain(operation.sentence.as_deref().unwrap_or_default());
    let facts = [
        ("message", Tone::Error, message, ""),
        ("why", Tone::Declined, why, ""),
        ("bytecode", Tone::Plain, operation.instructions().join(", "), &c_functions),
        ("unravels", Tone::Plain, shortened(operation.rewrite(), CODE_LENGTH), ""),
    ];
    for (label, tone, text, aside) in facts.iter().filter(|fact| !fact.2.is_empty()) {
        out.put(Tone::Faint, &format!("  {label:<10}"));
        out.put(*tone, text);
        out.put(Tone::Faint, aside);
        out.end_line();
    }
    out.tree(&operation.rows, "  ");
}
