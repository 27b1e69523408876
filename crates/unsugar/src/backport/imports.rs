//! `from typing import Any, Self` →
//!
//! ```python
//! from typing_extensions import Self
//! from typing import Any
//! ```
//!
//! `from string.templatelib import Template` → `Template = _op.templatelib.Template`

use super::replacements::{Home, TEMPLATELIB};
use super::walk::Porter;
use crate::scope::imported_name;
use ruff_python_ast::{Alias, StmtImport, StmtImportFrom};
use ruff_text_size::{Ranged, TextRange};

/// With its leading dots.
pub(super) fn module_of(import: &StmtImportFrom) -> String {
    ".".repeat(import.level as usize) + import.module.as_deref().unwrap_or_default()
}

impl Porter<'_> {
    pub fn import(&mut self, import: &StmtImport) {
        let mut statements = Vec::new();
        let moves = Vec::from_iter(import.names.iter().map(|alias| {
            let home = self.module_stand_in(&alias.name, alias);
            match (home, &alias.asname) {
                (Some(home), Some(name)) => {
                    statements.push(format!("{name} = {}", self.reach(home, name)))
                }
                // Each use of the dotted name is replaced.
                (Some(_), None) => statements.push(format!("import {}", imported_name(alias))),
                (None, _) => {}
            }
            home.is_some()
        }));
        self.move_out(import.range, &import.names, &moves, &statements);
    }

    /// Asks about the module, and each package above it.
    fn module_stand_in(&mut self, module: &str, node: impl Ranged) -> Option<Home> {
        let ends = module.match_indices('.').map(|(end, _)| end).chain([module.len()]);
        ends.filter_map(|end| self.stand_in(&module[..end], node.range())).last()
    }

    pub fn import_from(&mut self, import: &StmtImportFrom) {
        let module = module_of(import);

        let (mut imported, mut statements, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        for alias in &import.names {
            let names = match (module.as_str(), alias.name.as_str()) {
                (TEMPLATELIB, "*") => {
                    ["Template", "Interpolation", "convert"].map(|it| (it, it)).to_vec()
                }
                (_, name) => vec![(name, imported_name(alias))],
            };
            let count = imported.len() + statements.len();
            for (name, bound) in names {
                match self.stand_in(&format!("{module}.{name}"), alias) {
                    Some(Home::Module(home)) => imported.push((home, self.text(alias))),
                    Some(home) => statements.push(format!("{bound} = {}", self.reach(home, name))),
                    None => {}
                }
            }
            moves.push(imported.len() + statements.len() > count);
        }
        if moves.contains(&false) {
            self.module_stand_in(
                &module,
                import.module.as_ref().map_or(import.range, Ranged::range),
            );
        }
        if let (Some((home, _)), Some(name)) = (imported.first(), &import.module) {
            if imported.len() == import.names.len() {
                return self.edits.replace(name, *home);
            }
            let aliases = Vec::from_iter(imported.iter().map(|(_, alias)| *alias));
            statements.insert(0, format!("from {home} import {}", aliases.join(", ")));
        }
        self.move_out(import.range, &import.names, &moves, &statements);
    }

    /// Takes out each alias that `moves`, and puts `statements` before what is left.
    fn move_out(
        &mut self,
        stmt: TextRange,
        aliases: &[Alias],
        moves: &[bool],
        statements: &[String],
    ) {
        let separator = self.edits.separator(stmt.start());
        let Some(last_kept) = moves.iter().rposition(|moves| !moves) else {
            return self.edits.replace(stmt, statements.join(&separator));
        };
        for statement in statements {
            self.edits.insert(stmt.start(), format!("{statement}{separator}"));
        }
        for (pair, _) in aliases[..=last_kept].windows(2).zip(moves).filter(|(_, moves)| **moves) {
            self.edits.replace(TextRange::new(pair[0].start(), pair[1].start()), "");
        }
        if let [kept, .., last] = &aliases[last_kept..] {
            self.edits.replace(TextRange::new(kept.end(), last.end()), "");
        }
    }
}
