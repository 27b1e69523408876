//! `--diff`, in the form that `git apply` and `patch` read.

use similar::TextDiff;
use std::path::{Path, is_separator};
use std::time::Duration;

pub fn unified(name: &str, before: &str, after: &str) -> String {
    let mut differ = TextDiff::configure();
    // After this long, the diff is right but longer than it need be.
    differ.timeout(Duration::from_secs(2));
    differ.diff_lines(before, after).unified_diff().header(name, name).to_string()
}

/// A file's name for a header, where a tab must end one that has spaces.
pub fn header(path: &Path) -> String {
    let name = quoted(path);
    if name.contains(' ') { name + "\t" } else { name }
}

/// The name as it is, or else as a C string.
pub fn quoted(path: &Path) -> String {
    let is_plain = |name: &&str| {
        name.trim() == *name && !name.contains(|c: char| c.is_control() || c == '"' || c == '\\')
    };
    let bytes = path.as_os_str().as_encoded_bytes();
    let bytes = Vec::from_iter(
        bytes.iter().map(|&byte| if is_separator(byte.into()) { b'/' } else { byte }),
    );
    if let Some(name) = str::from_utf8(&bytes).ok().filter(is_plain) {
        return name.to_owned();
    }
    let escape = |byte: u8| match byte {
        b'"' | b'\\' | b'\t' | b'\n' | b'\r' => byte.escape_ascii().to_string(),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", String::from_iter(bytes.into_iter().map(escape)))
}
