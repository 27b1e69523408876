//! The statements that bind what the edits have named.

use super::walk::Porter;
use crate::standalone::BACKPORT;
use ruff_python_ast::Stmt;
use ruff_text_size::{Ranged, TextRange};
use std::collections::BTreeSet;

/// The last release for Python 3.8 has all that the helpers use.
pub(super) const TYPING_EXTENSIONS: &str = "typing_extensions>=4.13";
const EXCEPTIONGROUP: &str = "exceptiongroup>=1.2; python_version < \"3.11\"";

#[derive(Default)]
pub(super) struct Needs {
    pub helpers: BTreeSet<&'static str>,
    modules: BTreeSet<&'static str>,
    /// Besides those of the helpers.
    pub packages: BTreeSet<&'static str>,
    pub has_lazy_imports: bool,
}

impl Needs {
    pub fn of(helpers: BTreeSet<&'static str>) -> Self {
        Self { helpers, ..Self::default() }
    }

    pub fn requirements(&self) -> BTreeSet<&'static str> {
        let definitions = BACKPORT.with_dependencies(&self.helpers);
        let by_helper = [
            ("_extensions", TYPING_EXTENSIONS),
            ("_groups", EXCEPTIONGROUP),
            ("_ExceptionGroup", EXCEPTIONGROUP),
        ];
        let needed = by_helper.into_iter().filter(|(helper, _)| definitions.contains(helper));
        needed.map(|(_, package)| package).chain(self.packages.iter().copied()).collect()
    }
}

impl Porter<'_> {
    /// `_op.name`
    pub fn helper(&mut self, name: &'static str) -> String {
        self.needs.helpers.insert(name);
        format!("{}.{name}", self.runtime)
    }

    /// The name by which the output knows a module.
    pub fn module(&mut self, module: &'static str) -> String {
        if module == "typing" && self.options.helpers.is_some() && !self.options.is_stub {
            return self.helper(module);
        }
        if module == "typing_extensions" && !self.options.is_stub {
            self.needs.packages.insert(TYPING_EXTENSIONS);
        }
        self.needs.modules.insert(module);
        self.unused_name(module)
    }

    /// `_stem`, or that with a number if it is taken.
    pub fn unused_name(&self, stem: &str) -> String {
        let stem = stem.trim_matches('_');
        let numbered = (2..).map(|number| format!("_{stem}_{number}"));
        let is_free = |name: &String| {
            !self.bindings.mentions(name) && !self.renamed.values().any(|it| it == name)
        };
        [format!("_{stem}")].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// The edit that puts them after the first `head` of the module's statements.
    pub fn header(&mut self, body: &[Stmt], head: usize) -> Option<(TextRange, String)> {
        let lazy_imports = self.needs.has_lazy_imports.then(|| self.lazy_imports_binding());
        // The prelude stands first, where a later run looks for it.
        let mut text = match &self.options.helpers {
            _ if self.needs.helpers.is_empty() => String::new(),
            Some(module) => format!("import {module} as {}\n", self.runtime),
            None => BACKPORT.prelude(self.runtime, &self.needs.helpers),
        };
        let import = |module| format!("import {module} as {}\n", self.unused_name(module));
        text.extend(self.needs.modules.iter().copied().map(import));
        text.extend(lazy_imports);
        let next = body.get(head).filter(|_| !text.is_empty())?.start();
        let line = self.layout.line(next);
        let (range, opening) = match line.code.start() == next {
            true => (TextRange::empty(self.layout.above(line)), ""),
            false => (TextRange::new(body[head - 1].end(), next), "\n"),
        };
        Some((range, format!("{opening}{text}\n").replace('\n', self.layout.newline)))
    }
}
