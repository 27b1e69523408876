//! The report as one self-contained web page. The page gets its content as JSON, and its script
//! puts that into the document as text only.

use crate::explain::report::Operation;
use crate::explain::unravel::readable;
use crate::syntax::tokens;
use crate::tree::{self, Phrase, Row};
use crate::words;
use crate::{Report, Source};
use ruff_python_ast::token::TokenKind;
use serde::Serialize;
use std::ops::Range;
use unsugar::{Mapping, Rewritten, Rule, RuleSet};

/// Each step holds a copy of its file. So only this many bytes of source are stepped through, and
/// this many more are shown with every rule at once. Files that come later are shown as written.
const STEPPED_BYTES: usize = 96 << 10;
const UNRAVELLED_BYTES: usize = 1 << 20;

#[derive(Serialize)]
struct Page<'a> {
    files: Vec<File<'a>>,
    operations: Vec<Entry<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct File<'a> {
    name: &'a str,
    original: Code,
    /// `None` if the page has no room for them.
    stages: Option<Vec<Stage>>,
}

/// Text and its colours. Every offset on the page counts UTF-16 units, as JavaScript does.
#[derive(Serialize)]
struct Code {
    text: String,
    tokens: Vec<(usize, usize, Colour)>,
}

/// The file with one more rule applied.
#[derive(Serialize)]
struct Stage {
    rule: &'static str,
    summary: &'static str,
    code: Code,
    made: Vec<Link>,
    copied: Vec<Link>,
}

/// A range of the original, its range in the rewrite, and the rule that made it.
type Link = ([usize; 2], [usize; 2], Option<&'static str>);

#[derive(Serialize)]
struct Entry<'a> {
    file: usize,
    range: [usize; 2],
    line: usize,
    rule: &'static str,
    title: &'a str,
    ending: Phrase,
    count: u64,
    why: Option<String>,
    unravelled: &'a str,
    bytecode: Vec<String>,
    c_functions: &'a [String],
    rows: &'a [Row],
}

/// Serialized as the CSS class.
#[derive(Serialize, Clone, Copy)]
enum Colour {
    #[serde(rename = "")]
    None,
    #[serde(rename = "k")]
    Keyword,
    #[serde(rename = "s")]
    String,
    #[serde(rename = "n")]
    Number,
    #[serde(rename = "c")]
    Comment,
    #[serde(rename = "d")]
    Definition,
    #[serde(rename = "r")]
    Runtime,
}

impl Report {
    pub(crate) fn page(&self) -> String {
        let offsets: Vec<_> = self.sources.iter().map(|source| Offsets::of(&source.text)).collect();
        let mut room = [STEPPED_BYTES, UNRAVELLED_BYTES];
        let page = Page {
            files: (self.sources.iter().zip(&offsets))
                .map(|(source, offsets)| File {
                    name: &source.file,
                    original: Code::new(&source.text, offsets, None),
                    stages: stages(source, offsets, self.rules, &mut room),
                })
                .collect(),
            operations: self.operations.iter().map(|it| Entry::new(it, &offsets)).collect(),
            notes: self.unexplained_error().into_iter().chain(self.left_out()).collect(),
        };
        // Without a `<`, nothing in the data can end its element.
        let data = (serde_json::to_string(&page).expect("a page has only strings as keys"))
            .replace('<', "\\u003c");
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            data = data,
        )
    }
}

impl<'a> Entry<'a> {
    fn new(operation: &'a Operation, offsets: &[Offsets]) -> Self {
        let (file, range) = &operation.place;
        Self {
            file: *file,
            range: offsets[*file].range(range),
            line: operation.line,
            rule: operation.rule.name(),
            title: &operation.title,
            ending: tree::ending(operation.has_result.then_some(&operation.result), " "),
            count: operation.count,
            why: operation.sentence.as_deref().map(words::plain),
            unravelled: operation.rewrite(),
            bytecode: operation.instructions(),
            c_functions: &operation.c_functions,
            rows: &operation.rows,
        }
    }
}

/// The rewrites that adding the rules one at a time gives, without those that change nothing.
fn stages(
    source: &Source,
    original: &Offsets,
    rules: RuleSet,
    [stepped, unravelled]: &mut [usize; 2],
) -> Option<Vec<Stage>> {
    let stage = |rule, summary, rewritten: Rewritten| {
        let generated = Offsets::of(&rewritten.code);
        let links = |mappings: &[Mapping]| {
            let link = |it: &Mapping| {
                (
                    original.range(&it.original),
                    generated.range(&it.generated),
                    it.rule.map(Rule::name),
                )
            };
            mappings.iter().map(link).collect()
        };
        Stage {
            rule,
            summary,
            code: Code::new(&rewritten.code, &generated, Some(&rewritten.runtime_name)),
            made: links(rewritten.map.nodes()),
            copied: links(rewritten.map.copied()),
        }
    };
    let Some(left) = stepped.checked_sub(source.text.len()) else {
        *unravelled = unravelled.checked_sub(source.text.len())?;
        let summary = "There is too much code to step through, so every rule is \
applied at once.";
        let whole = readable(source, rules).filter(|rewritten| rewritten.changed);
        return Some(Vec::from_iter(whole.map(|it| stage("every rule", summary, it))));
    };
    *stepped = left;
    let mut stages: Vec<Stage> = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let previous = stages.last().map_or(&source.text, |stage| &stage.code.text);
        let rewritten = readable(source, rules.iter().take(index + 1).collect());
        if let Some(rewritten) = rewritten.filter(|rewritten| rewritten.code != *previous) {
            stages.push(stage(rule.name(), rule.summary(), rewritten));
        }
    }
    Some(stages)
}

impl Code {
    fn new(text: &str, offsets: &Offsets, runtime_name: Option<&str>) -> Self {
        use TokenKind as T;
        let tokens = tokens(text);
        let is_runtime = |index: usize| runtime_name == Some(&text[tokens[index].1.clone()]);
        let colour = |index: usize| {
            let before = index.checked_sub(1).map(|before| tokens[before].0);
            match tokens[index].0 {
                T::Comment => Colour::Comment,
                T::Int | T::Float | T::Complex => Colour::Number,
                T::String | T::FStringStart | T::FStringMiddle | T::FStringEnd => Colour::String,
                T::TStringStart | T::TStringMiddle | T::TStringEnd => Colour::String,
                T::Name if matches!(before, Some(T::Def | T::Class)) => Colour::Definition,
                T::Name if is_runtime(index) => Colour::Runtime,
                T::Name if before == Some(T::Dot) && index > 1 && is_runtime(index - 2) => {
                    Colour::Runtime
                }
                kind if kind.is_keyword() => Colour::Keyword,
                _ => Colour::None,
            }
        };
        let tokens = (tokens.iter().enumerate())
            .filter(|(_, (kind, _))| !kind.is_any_newline() && *kind != T::Indent)
            .map(|(index, (_, range))| {
                let [start, end] = offsets.range(range);
                (start, end, colour(index))
            })
            .collect();
        Self { text: text.to_owned(), tokens }
    }
}

/// For each byte offset of a text, the offset in UTF-16 units.
struct Offsets(Vec<usize>);

impl Offsets {
    fn of(text: &str) -> Self {
        let mut units = 0;
        let mut offsets = Vec::with_capacity(text.len() + 1);
        for character in text.chars() {
            offsets.extend(std::iter::repeat_n(units, character.len_utf8()));
            units += character.len_utf16();
        }
        offsets.push(units);
        Self(offsets)
    }

    fn range(&self, bytes: &Range<usize>) -> [usize; 2] {
        [self.0[bytes.start], self.0[bytes.end]]
    }
}
