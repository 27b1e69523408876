//! Private names: in class `C`, `__x` is `_C__x`.
//!
//! <https://docs.python.org/3/reference/expressions.html#private-name-mangling>

use super::{ScopeId, Scopes};
use ruff_python_ast::TypeParams;

/// The class whose name the private names of a scope get.
#[derive(Debug, Clone, Copy)]
pub(super) struct Private<'a> {
    pub class: &'a str,
    /// Between a generic class's name and its body, only its type parameters are private.
    pub only: Option<&'a TypeParams>,
}

impl<'a> Scopes<'a> {
    /// A variable, attribute or module, as the compiler spells it in `scope`.
    pub fn mangle(&self, scope: ScopeId, name: &'a str) -> &'a str {
        if !name.starts_with("__") || name.ends_with("__") || name.contains('.') {
            return name;
        }
        let is_listed = |only: &TypeParams| only.iter().any(|it| it.name().as_str() == name);
        let private = self[scope].private.filter(|private| private.only.is_none_or(is_listed));
        match private.map(|private| private.class.trim_start_matches('_')) {
            None | Some("") => name,
            Some(class) => bumpalo::format!(in self.arena, "_{}{}", class, name).into_bump_str(),
        }
    }
}
