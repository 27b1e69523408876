//! Events and places as they stand in a sentence.

use super::{At, Run};
use crate::show::Place;
use crate::words::{a, code, literal};
use std::fmt;
use unsugar_record::outline::{Kind, Syntax};
use unsugar_record::{Moment, Value};

/// `{at}` is its [code](At::code).
impl fmt::Display for At<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

impl At<'_> {
    pub fn line(self) -> String {
        self.run.line_of(&self.place())
    }

    /// `` `xs.pop()` (line 3) ``. A binding or a store is cited by its whole statement.
    pub fn cited(self) -> String {
        let is_store = matches!(self.moment(), Moment::Bound | Moment::Stored);
        let node = if is_store { self.node().statement() } else { self.node() };
        format!("{} ({})", code(node.text().trim_end_matches(':')), self.line())
    }

    /// Its source, for a sentence.
    pub fn code(self) -> String {
        code(self.node().text())
    }

    /// Its value, for a sentence.
    pub fn shown(self) -> String {
        self.show(self.value())
    }

    pub fn show(self, value: &Value) -> String {
        literal(&self.run.show.value(value))
    }

    /// `` `x` (5) ``, or just `5` where that is what is written.
    pub fn with_value(self) -> String {
        match self.kind() {
            Kind::Literal | Kind::JoinedStrings(_) => self.shown(),
            _ if self.node().text() == self.shown() => self.shown(),
            _ => format!("{} ({})", self.code(), self.shown()),
        }
    }

    /// `a list`, `None`
    pub fn a_type(self) -> String {
        if self.value().is_none() { "None".to_owned() } else { a(self.value().type_name()) }
    }
}

impl Run<'_> {
    /// `line 3`, or `shop.py:3` where several files are watched.
    pub fn line(&self, node: Syntax) -> String {
        self.line_of(&self.place(node))
    }

    pub fn line_of(&self, place: &Place) -> String {
        match self.files {
            [only] if self.show.place(&only.path, place.line) == *place => {
                format!("line {}", place.line)
            }
            _ => literal(&place.to_string()),
        }
    }
}
