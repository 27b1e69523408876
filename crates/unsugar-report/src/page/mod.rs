//! A report as one self-contained web page. The page gets its content as JSON, and its script
//! puts that into the document as text only. The playground is built from the same files.

mod answer;
mod code;
mod constructs;
mod explanation;
mod stages;

use crate::show::{Place, imported_as};
use crate::words;
use code::{Code, Span, Text};
use serde::Serialize;
use stages::{Room, Stage};
use unsugar::{Options, Style};

const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The modules of `web/`, each after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("web/dom.js"),
    include_str!("web/pane.js"),
    include_str!("web/sides.js"),
    include_str!("web/tree.js"),
    include_str!("web/answer.js"),
    include_str!("web/explanation.js"),
    include_str!("web/view.js"),
    include_str!("web/page.js"),
];

/// The files that a page shows, each with the options to unravel it by.
struct Files<'a>(Vec<(&'a str, Text<'a>, Options)>);

#[derive(Serialize)]
struct Page<'a, R> {
    command: &'static str,
    files: Vec<File<'a>>,
    report: R,
}

#[derive(Serialize)]
struct File<'a> {
    name: &'a str,
    original: Code,
    /// The stages in each style. `None` if the file is shown as written only.
    plain: Option<Vec<Stage>>,
    exact: Option<Vec<Stage>>,
}

/// What a part of the report is tied to.
#[derive(Serialize)]
struct Spot {
    /// The line, after as much of the path as tells the file from the others.
    label: String,
    line: usize,
    /// `None` for a file that the page does not have.
    file: Option<usize>,
    range: Span,
}

impl Files<'_> {
    fn spot(&self, file: usize, line: usize, range: Span) -> Spot {
        let label = match self.0.len() {
            1 => format!("line {line}"),
            _ => format!("{}:{line}", self.short_name(file)),
        };
        Spot { label, line, file: Some(file), range }
    }

    fn line(&self, place: &Place) -> Spot {
        let line = place.line as usize;
        match self.0.iter().rposition(|(name, ..)| *name == place.file) {
            Some(file) => self.spot(file, line, self.0[file].1.line(line)),
            None => Spot { label: place.to_string(), line, file: None, range: [0, 0] },
        }
    }

    /// `cart.py`, or `shop/__init__.py`
    fn short_name(&self, file: usize) -> &str {
        let name = imported_as(self.0[file].0);
        let starts = name.rmatch_indices(['/', '\\']).map(|(separator, _)| separator + 1);
        let is_own = |end: &&str| {
            *end != "__init__.py" && self.0.iter().filter(|it| it.0.ends_with(end)).count() == 1
        };
        starts.map(|start| &name[start..]).find(is_own).unwrap_or(name)
    }

    fn page(&self, command: &'static str, report: impl Serialize) -> String {
        let mut room = Room::default();
        let files = self.0.iter().map(|(name, text, options)| {
            let pace = room.take(text);
            let [plain, exact] = [Style::Plain, Style::Exact]
                .map(|style| stages::of(text, &Options { style, ..options.clone() }, pace?));
            File { name, original: Code::new(text, None), plain, exact }
        });
        let page = Page { command, files: files.collect(), report };
        // Without a `<`, nothing in the data can end its element.
        let data = (serde_json::to_string(&page).expect("a page has only strings as keys"))
            .replace('<', "\\u003c");
        // Joined into one, the modules need not import each other.
        let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
        let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
        format!(
            include_str!("web/page.html"),
            command = command,
            policy = POLICY,
            head = format_args!("<style>\n{}</style>", include_str!("web/page.css")),
            controls = "",
            panels = "",
            scripts = format_args!(
                "<script id=\"data\" type=\"application/json\">{data}</script>\n\
                 <script type=\"module\">\n{script}</script>"
            ),
        )
    }
}

/// A sentence in pieces, of which every second one is code.
fn prose(sentence: &str) -> Vec<String> {
    sentence.split('`').map(words::plain).collect()
}
