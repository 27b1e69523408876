//! One file, read and rewritten.

use super::walk::{Entry, Kind};
use super::{diff, notebook};
use crate::Host;
use crate::diagnostic::Diagnostic;
use crate::encoding::{self, DecodeError, lossy};
use ruff_source_file::{LineIndex, SourceCode};
use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;
use unsugar::{ErrorKind, MAX_SOURCE_BYTES, Options, Rewritten, SourceMap};

#[derive(Default)]
pub struct Document {
    bytes: Vec<u8>,
    /// The text, where `bytes` are not UTF-8.
    decoded: Option<String>,
    /// `None` if there was nothing to rewrite.
    pub output: Option<String>,
    pub map: SourceMap,
    /// A notebook's rewritten cells: the number, and the source before and after.
    cells: Vec<(usize, String, String)>,
    pub warnings: Vec<Diagnostic>,
}

impl Document {
    /// Reads the entry, and has `convert` fill in what becomes of its text.
    pub fn convert(
        entry: &Entry,
        host: &dyn Host,
        convert: impl FnOnce(&str, &mut Self) -> Result<(), Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let (bytes, mut document) = (read(entry)?, Self::default());
        let text = match &entry.kind {
            Kind::Code(code) => Cow::Borrowed(code.as_str()),
            _ => decode(&bytes, host)?,
        };
        convert(&text, &mut document)?;
        if let Cow::Owned(text) = text {
            document.decoded = Some(text);
        }
        Ok(Self { bytes, ..document })
    }

    pub fn rewrite(entry: &Entry, options: &Options, host: &dyn Host) -> Result<Self, Diagnostic> {
        Self::convert(entry, host, |text, document| {
            let warnings = &mut document.warnings;
            if entry.kind == Kind::Notebook {
                let notebook = notebook::rewrite(text, &entry.name(), options, warnings)?;
                document.output = (!notebook.cells.is_empty()).then_some(notebook.json);
                document.cells = notebook.cells;
            } else {
                let rewritten = rewrite_text(text, 0..text.len(), options, warnings)?;
                document.output = rewritten.changed.then_some(rewritten.code);
                document.map = rewritten.map;
            }
            Ok(())
        })
    }

    /// What [`Self::into_bytes`] gives, if that is not the source.
    pub fn changed_bytes(&self) -> Option<Vec<u8>> {
        Some(encoding::for_utf8(self.output.clone()?, &self.bytes).into_bytes())
    }

    pub fn changed(&self) -> bool {
        self.output.is_some()
    }

    /// The source, without a byte order mark.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.decoded {
            Some(text) => text.into(),
            None => lossy(&self.bytes),
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        match self.output {
            Some(output) => encoding::for_utf8(output, &self.bytes).into_bytes(),
            None => self.bytes,
        }
    }

    pub fn diff(self, path: &Path) -> String {
        if !self.cells.is_empty() {
            let cell_diff = |(number, before, after): &(usize, String, String)| {
                let name = notebook::cell_name(&diff::quoted(path), *number);
                diff::unified(
                    &name,
                    &format!("{}\n", before.trim_end()),
                    &format!("{}\n", after.trim_end()),
                )
            };
            return self.cells.iter().map(cell_diff).collect();
        }
        let Some(output) = self.output else {
            return String::new();
        };
        let before = self.decoded.map_or_else(|| String::from_utf8_lossy(&self.bytes), Cow::Owned);
        diff::unified(&diff::header(path), &before, &encoding::for_utf8(output, &self.bytes))
    }
}

fn read(entry: &Entry) -> Result<Vec<u8>, Diagnostic> {
    let bytes = (entry.read(MAX_SOURCE_BYTES as u64 + 1))
        .map_err(|error| Diagnostic::io("cannot read it", &error))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(Diagnostic::error(format!(
            "larger than the limit of {} MB",
            MAX_SOURCE_BYTES >> 20
        )));
    }
    match &bytes[..] {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            Err(Diagnostic::error("saved as UTF-16, which Python cannot read; save it as UTF-8"))
        }
        _ if bytes.contains(&0) => {
            Err(Diagnostic::error("a binary file, not Python source: it holds null bytes"))
        }
        _ => Ok(bytes),
    }
}

fn decode<'a>(bytes: &'a [u8], host: &dyn Host) -> Result<Cow<'a, str>, Diagnostic> {
    encoding::decode(bytes, host).map_err(|error| match error {
        DecodeError::NotUtf8 { offset } => {
            Diagnostic::error(error).at(&lossy(bytes), offset..offset)
        }
        _ => Diagnostic::error(error),
    })
}

/// Rewrites a `part` of `text`. Diagnostics give their place in the whole.
pub fn rewrite_text(
    text: &str,
    part: Range<usize>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rewritten, Diagnostic> {
    let rewritten = unsugar::rewrite(&text[part.clone()], options)
        .map_err(|error| refusal(text, part.start, &error))?;
    warnings.extend(placed(text, part.start, &rewritten.warnings));
    Ok(rewritten)
}

/// For an error in the part of `text` that begins at `start`.
pub fn refusal(text: &str, start: usize, error: &unsugar::Error) -> Diagnostic {
    let range = start + error.range.start..start + error.range.end;
    let is_old = error.kind == ErrorKind::Syntax && is_python_2(text, range.start);
    let hint = if is_old { " (this looks like Python 2)" } else { "" };
    Diagnostic::error(format!("{}{hint}", error.message)).at(text, range)
}

/// The same for warnings.
pub fn placed(text: &str, start: usize, warnings: &[unsugar::Warning]) -> Vec<Diagnostic> {
    let index = std::cell::LazyCell::new(|| LineIndex::from_source_text(text));
    let place = |each: &unsugar::Warning| {
        let range = start + each.range.start..start + each.range.end;
        Diagnostic::warning(&each.message).at_indexed(&SourceCode::new(text, &index), range)
    };
    warnings.iter().map(place).collect()
}

/// Whether the line with a syntax error at `offset` is one of Python 2's commonest forms.
fn is_python_2(text: &str, offset: usize) -> bool {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind(['\n', '\r']).map_or(0, |index| index + 1);
    let line = text[start..].trim_start().lines().next().unwrap_or_default();
    match line.split_once(' ') {
        Some(("print" | "exec", rest)) => !rest.starts_with(['(', '=']),
        Some(("except" | "raise", rest)) => {
            rest.split('(').next().is_some_and(|name| name.contains(','))
        }
        _ => text[offset..].starts_with('`') || line.contains(" <> "),
    }
}
