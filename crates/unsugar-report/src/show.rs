//! Values, errors and places as a reader sees them.

use crate::words::{counted, shortened};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::cell::RefCell;
use std::fmt;
use unsugar_record::{Array, Container, Definition, Identity, Object, Shape, Value};

/// The name that `exec` and `python -c` give to a file.
const NO_FILE: &str = "<string>";
const TEXT_LENGTH: usize = 48;
const MESSAGE_LENGTH: usize = 400;

/// An exception as it is displayed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Error {
    #[serde(rename = "type")]
    pub type_name: String,
    pub message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.message.as_str() {
            "" => f.write_str(&self.type_name),
            message => write!(f, "{}: {message}", self.type_name),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Place {
    pub file: String,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", imported_as(&self.file), self.line)
    }
}

/// An installed file is named from the directory that it is imported from.
pub(crate) fn imported_as(file: &str) -> &str {
    let installed = (file.rsplit_once("-packages/"))
        .or_else(|| file.rsplit_once("lib/python3.")?.1.split_once('/'));
    installed.map_or(file, |(_, rest)| rest)
}

/// Gives one report's objects and files their names.
pub(crate) struct Show<'a> {
    file_name: &'a dyn Fn(&str) -> String,
    /// The path and the text of each file that was recorded.
    sources: Vec<(&'a str, &'a str)>,
    /// The recorder numbers every object that it meets; a report counts only those that it shows.
    numbers: RefCell<FxHashMap<Identity, usize>>,
    /// How many items and fields one value shows, all together.
    items: usize,
}

impl<'a> Show<'a> {
    pub fn new(
        file_name: &'a dyn Fn(&str) -> String,
        sources: Vec<(&'a str, &'a str)>,
        items: usize,
    ) -> Self {
        Self { file_name, sources, numbers: RefCell::default(), items }
    }

    pub fn place(&self, file: &str, line: u32) -> Place {
        Place { file: (self.file_name)(file), line }
    }

    pub fn is_recorded(&self, file: &str) -> bool {
        self.sources.iter().any(|(path, _)| *path == file)
    }

    /// Where a function is written, unless `exec` made it, as it does a dataclass's methods.
    pub fn definition(&self, definition: &Definition) -> Option<Place> {
        let (file, line) = (&*definition.location.file, definition.location.line);
        let starts_there = |(path, text): &(&str, &str)| {
            let mut lines = text.lines().skip(line.saturating_sub(1) as usize);
            let header = lines.find(|line| !line.trim_start().starts_with('@'));
            *path == file
                && header.is_some_and(|it| it.contains(definition.name.trim_matches(['<', '>'])))
        };
        (file != NO_FILE || self.sources.iter().any(starts_there)).then(|| self.place(file, line))
    }

    pub fn number(&self, identity: Identity) -> usize {
        let mut numbers = self.numbers.borrow_mut();
        let next = numbers.len() + 1;
        *numbers.entry(identity).or_insert(next)
    }

    pub fn value(&self, value: &Value) -> String {
        self.display(value, &mut { self.items })
    }

    pub fn error(&self, exception: &Value) -> Error {
        let message = exception.as_exception().map(|it| match (&it.worded, &*it.arguments) {
            (Some(worded), _) => worded.clone(),
            (_, [Value::Text(text, length)]) if !exception.is_a("KeyError") => {
                let cut = text.chars().count() < *length as usize;
                shortened(text, MESSAGE_LENGTH) + if cut { "…" } else { "" }
            }
            (_, arguments) => self.join(arguments, arguments.len(), &mut { self.items }),
        });
        Error { type_name: exception.type_name().to_owned(), message: message.unwrap_or_default() }
    }

    /// `items` is how many more items may be shown.
    fn display(&self, value: &Value, items: &mut usize) -> String {
        match value {
            Value::Unknown => "?".to_owned(),
            Value::None => "None".to_owned(),
            Value::NotImplemented => "NotImplemented".to_owned(),
            Value::Bool(value) => if *value { "True" } else { "False" }.to_owned(),
            Value::Int(number) => number.to_string(),
            Value::Float(number) => float(*number),
            Value::Text(start, length) => {
                // An answer has room for more of a value than one row of a tree has.
                let most = TEXT_LENGTH * self.items / 8;
                let shown: String = start.chars().take(most).collect();
                quoted(&shown) + if shown.chars().count() < *length as usize { "…" } else { "" }
            }
            Value::Object(object) => self.object(object, items),
        }
    }

    fn object(&self, object: &Object, items: &mut usize) -> String {
        let name = &object.class.name;
        match (&object.shape, &object.fields) {
            (Shape::Literal(text), _) => text.to_string(),
            (Shape::Start(text, _), _) if !text.is_empty() => format!("{text}…"),
            (&Shape::Complex(real, imaginary), _) => complex(real, imaginary),
            (Shape::Bits(bits), _) => format!("<int of {bits} bits>"),
            (Shape::Items { container, length, items: kept }, _) => {
                self.container(object, *container, *length, kept, items)
            }
            (Shape::Class(class), _) => format!("<class {}>", class.name),
            (Shape::Function(it), _) => format!("<function {}>", it.qualified_name),
            (Shape::Method(it, _), _) => format!("<method {}>", it.qualified_name),
            (Shape::Builtin(name, receiver), _) => match (receiver.as_module(), receiver) {
                (Some(module), _) => format!("<function {}.{name}>", module.name),
                (_, Value::None | Value::Unknown) => format!("<function {name}>"),
                _ => format!(
                    "<method {}.{name}>",
                    receiver.as_class().map_or(receiver.type_name(), |it| &it.name)
                ),
            },
            (Shape::Module(module), _) => format!("<module {}>", module.name),
            (Shape::Suspended(it, _), _) => {
                format!("<{name} {}>", it.name.trim_matches(['<', '>']))
            }
            (Shape::Exception(it), _) if object.class.is_builtin || self.items > 8 => {
                format!("{name}({})", self.join(&it.arguments, it.arguments.len(), items))
            }
            (Shape::Array(array), _) => format!("<{name} {}>", dimensions(array)),
            (_, Some(fields)) if !fields.is_empty() && *items > 0 && !self.is_private(object) => {
                let (names, values): (Vec<_>, Vec<_>) =
                    fields.iter().map(|(name, value)| (name, value)).unzip();
                let field = |index: usize, items: &mut usize| {
                    format!("{}={}", names[index], self.display(values[index], items))
                };
                format!("{name}({})", first_of(fields.len(), fields.len(), items, field))
            }
            _ => format!("<{name} #{}>", self.number(object.identity)),
        }
    }

    /// Whether its fields are a library's own business.
    fn is_private(&self, object: &Object) -> bool {
        let class = &object.class;
        let init = class.method("__init__").or(class.method("__new__"));
        let init = init.filter(|_| !class.is_dataclass());
        let mut names = object.fields.iter().flatten().map(|it| &it.0);
        init.is_some_and(|it| !self.is_recorded(&it.location.file))
            && names.any(|it| it.starts_with('_') && !it.ends_with('_'))
    }

    fn container(
        &self,
        object: &Object,
        container: Container,
        length: usize,
        kept: &[Value],
        items: &mut usize,
    ) -> String {
        let class = &object.class;
        let fields = class.mro().map(|it| &it.fields).find(|it| it.len() == length && length > 0);
        let inside = match (container, fields) {
            (Container::Dict, _) => first_of(kept.len() / 2, length, items, |index, items| {
                let key = self.display(&kept[2 * index], items);
                format!("{key}: {}", self.display(&kept[2 * index + 1], items))
            }),
            (Container::Tuple, Some(fields)) => {
                let field = |index: usize, items: &mut usize| {
                    format!("{}={}", fields[index], self.display(&kept[index], items))
                };
                return format!("{}({})", class.name, first_of(kept.len(), length, items, field));
            }
            _ => self.join(kept, length, items),
        };
        let display = match container {
            Container::Set | Container::FrozenSet if length == 0 => {
                return format!("{}()", class.name);
            }
            Container::Slice => inside,
            Container::List | Container::Deque | Container::View => format!("[{inside}]"),
            Container::Tuple => format!("({inside}{})", if length == 1 { "," } else { "" }),
            Container::Dict | Container::Set | Container::FrozenSet => format!("{{{inside}}}"),
        };
        match class.is_builtin && matches!(&*class.name, "list" | "tuple" | "dict" | "set") {
            true => display,
            false => format!("{}({display})", class.name),
        }
    }

    fn join(&self, kept: &[Value], length: usize, items: &mut usize) -> String {
        first_of(kept.len(), length, items, |index, items| self.display(&kept[index], items))
    }
}

/// As many of `length` parts as were `kept` and have room.
fn first_of(
    kept: usize,
    length: usize,
    items: &mut usize,
    part: impl Fn(usize, &mut usize) -> String,
) -> String {
    let mut parts = Vec::new();
    while parts.len() < kept && *items > 0 {
        *items -= 1;
        parts.push(part(parts.len(), items));
    }
    parts.extend((parts.len() < length).then(|| "…".to_owned()));
    parts.join(", ")
}

fn dimensions(array: &Array) -> String {
    let size = match array.shape[..] {
        [rows, columns] if array.element.is_none() => {
            format!("{} × {}", counted(rows, "row"), counted(columns, "column"))
        }
        [length] => format!("({length},)"),
        _ => {
            format!("({})", array.shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
        }
    };
    array.element.iter().fold(size, |size, element| format!("{size} {element}"))
}

/// Python's `repr` of a float.
pub(crate) fn float(number: f64) -> String {
    let text = format!("{number:?}").to_lowercase();
    match text
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)))
    {
        Some((digits, power)) => format!("{digits}e{power:+03}"),
        None => text,
    }
}

/// Python's `repr` of a complex number.
fn complex(real: f64, imaginary: f64) -> String {
    let [a, b] = [real, imaginary].map(|it| float(it).trim_end_matches(".0").to_owned());
    match a.as_str() {
        "0" => format!("{b}j"),
        _ => format!("({a}{}{b}j)", if b.starts_with('-') { "" } else { "+" }),
    }
}

/// Python's `repr` of a string.
pub(crate) fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    // Rust escapes a combining mark only at the start.
    let is_printable =
        |it: char| format!("a{it}").escape_debug().count() == 2 || "'\"".contains(it);
    let escaped = text.chars().map(|character| match (character, u32::from(character)) {
        ('\n' | '\r' | '\t' | '\\', _) => character.escape_default().to_string(),
        _ if character == quote => format!("\\{quote}"),
        _ if is_printable(character) => character.to_string(),
        (_, code @ ..0x100) => format!("\\x{code:02x}"),
        (_, code @ ..0x10000) => format!("\\u{code:04x}"),
        (_, code) => format!("\\U{code:08x}"),
    });
    format!("{quote}{}{quote}", escaped.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_are_written_as_python_writes_them() {
        let written =
            [1.0, 0.1 + 0.2, 1e16, 1e15, 1.5e-5, 1e-4, f64::NAN, f64::NEG_INFINITY].map(float);
        let expected = "1.0 0.30000000000000004 1e+16 1000000000000000.0 1.5e-05 0.0001 nan -inf";
        assert_eq!(written.join(" "), expected);
    }

    #[test]
    fn strings_are_written_as_python_writes_them() {
        assert_eq!(quoted("it's\n\\"), r#""it's\n\\""#);
        assert_eq!(quoted("'\"\x1be\u{301}\u{a0}\u{202e}"), "'\\'\"\\x1be\u{301}\\xa0\\u202e'");
    }
}
