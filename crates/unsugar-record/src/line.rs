//! A line that the user asks about.

use std::fmt;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

/// `N` of the main file, or `FILE:N`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub file: Option<String>,
    pub number: u32,
}

impl Line {
    /// Whether it is in the file at `path`. It may name that by the end of its path alone.
    pub fn is_in(&self, path: &str, is_main: bool) -> bool {
        let Some(file) = &self.file else { return is_main };
        let names = Path::new(file).components().filter(|it| matches!(it, Component::Normal(_)));
        Path::new(path).ends_with(PathBuf::from_iter(names))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(f, "{file}:"))?;
        write!(f, "{}", self.number)
    }
}

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (file, number) =
            text.rsplit_once(':').map_or((None, text), |(file, it)| (Some(file), it));
        let number = number.trim().parse().ok().filter(|&number| number > 0);
        let number = number
            .ok_or_else(|| format!("expected a line from 1, as N or FILE:N, not {text:?}"))?;
        Ok(Self { file: file.map(str::to_owned), number })
    }
}
