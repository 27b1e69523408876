//! Events and places as they stand in a sentence.

use super::{At, Frame, Run};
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

    /// ` It came from line 3.`, if its value was made on another line.
    pub fn whence(self) -> String {
        self.distant_origin().map(|it| format!(" It came from {}.", it.line())).unwrap_or_default()
    }

    /// `a list`, `None`
    pub fn a_type(self) -> String {
        if self.value().is_none() { "None".to_owned() } else { a(self.value().type_name()) }
    }
}

/// `{frame}` is its [title](Frame::title).
impl fmt::Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title())
    }
}

impl Frame<'_> {
    pub fn place(self) -> Place {
        self.run.place(self.node())
    }

    /// `` `Cart.add` (line 3) ``
    pub fn cited(self) -> String {
        format!("{self} ({})", self.run.line(self.node()))
    }
}

impl Run<'_> {
    /// `` `xs.pop()` (line 3) ``
    pub fn cited(&self, node: Syntax) -> String {
        format!("{} ({})", code(node.text().trim_end_matches(':')), self.line(node))
    }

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
