//! Which names of the standard library have a stand-in. A use of any other that the target
//! lacks gets a warning.

use super::guards::last_name;
use super::header::TYPING_EXTENSIONS;
use super::library;
use super::walk::{Porter, When};
use crate::Version;
use ruff_python_ast::{Expr, ExprAttribute, ExprCall};
use ruff_text_size::Ranged;

/// Where a stand-in is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    /// In that module, under its own name.
    Module(&'static str),
    /// It is that helper, with this after its name.
    Helper(&'static str, &'static str),
}

const EXTENSIONS: Home = Home::Module("typing_extensions");
pub(super) const TEMPLATELIB: &str = "string.templatelib";

const TOKENS_ARE_MANAGERS: Version = Version(14);

/// The names of `typing` that are newer than [`TYPING_EXTENSIONS`], and the release that has them.
const LATE_EXTENSION: (&str, &str) = ("typing.disjoint_base", "typing_extensions>=4.15");

/// Each is the helper of its name.
const HELPERS: [&str; 11] = [
    "builtins.BaseExceptionGroup",
    "builtins.ExceptionGroup",
    "dataclasses.KW_ONLY",
    "dataclasses.dataclass",
    "dataclasses.field",
    "types.EllipsisType",
    "types.GenericAlias",
    "types.NoneType",
    "types.NotImplementedType",
    "types.UnionType",
    "typing.TypeAliasType",
];

/// Attributes that objects of the standard library gained in that version, each with the helper
/// that reads it, and a word that a file which means that attribute has.
const ATTRIBUTES: [(&str, u8, &str, &str); 3] = [
    ("__type_params__", 12, "type_params", "__type_params__"),
    ("__match_args__", 10, "match_args", "__match_args__"),
    ("kw_only", 10, "is_kw_only", "dataclasses"),
];

fn home(name: &str) -> Option<Home> {
    let (module, last) = name.rsplit_once('.')?;
    if let Some(helper) = HELPERS.iter().find(|helper| **helper == name) {
        return Some(Home::Helper(&helper[module.len() + 1..], ""));
    }
    let attribute =
        [".Template", ".Interpolation", ".convert"].into_iter().find(|it| it[1..] == *last);
    match (module, last) {
        ("string", "templatelib") => Some(Home::Helper("templatelib", "")),
        (TEMPLATELIB, _) => attribute.map(|attribute| Home::Helper("templatelib", attribute)),
        ("typing", _) | ("collections.abc", "Buffer") => Some(EXTENSIONS),
        ("inspect" | "annotationlib", "get_annotations") | ("annotationlib", "Format") => {
            Some(EXTENSIONS)
        }
        ("types", "get_original_bases") | ("warnings", "deprecated") => Some(EXTENSIONS),
        _ => None,
    }
}

impl<'a> Porter<'a> {
    /// Where to get the dotted `name` from, if not from the standard library. Warns if the target
    /// lacks it and there is nowhere.
    pub fn stand_in(&mut self, name: &str, node: impl Ranged) -> Option<Home> {
        let since = library::since(name).max(self.newer_uses.get(name).copied());
        let since = since.filter(|since| self.place.oldest < *since)?;
        let is_late = name == LATE_EXTENSION.0;
        match home(name).filter(|_| !is_late || self.options.target > Version::OLDEST) {
            Some(Home::Helper(..)) if self.options.is_stub && name.starts_with("builtins.") => {
                Some(Home::Module("exceptiongroup"))
            }
            Some(Home::Helper(..)) if self.place.when == When::Never => {
                name.starts_with("typing.").then_some(EXTENSIONS)
            }
            Some(home) => {
                if home == EXTENSIONS && self.place.when != When::Never {
                    self.needs.packages.insert(if is_late {
                        LATE_EXTENSION.1
                    } else {
                        TYPING_EXTENSIONS
                    });
                }
                Some(home)
            }
            None => {
                self.warn_of(&format!("`{}`", name.trim_start_matches("builtins.")), since, node);
                None
            }
        }
    }

    fn warn_of(&mut self, what: &str, since: Version, node: impl Ranged) {
        if self.runs_before(since) && !self.place.is_guarded {
            self.warn(node, format!("{what} came in Python {since}, and is not back-ported"));
        }
    }

    /// An expression for `name`, which is in `home`.
    pub fn reach(&mut self, home: Home, name: &str) -> String {
        match home {
            Home::Module(module) => format!("{}.{name}", self.module(module)),
            Home::Helper(helper, rest) => self.helper(helper) + rest,
        }
    }

    /// An expression for a name of `typing` that an edit needs.
    pub fn name_from_typing(&mut self, name: &str) -> String {
        let is_new =
            library::since(&format!("typing.{name}")).is_some_and(|it| self.options.target < it);
        self.reach(if is_new { EXTENSIONS } else { Home::Module("typing") }, name)
    }

    /// `typing.Self` → `_typing_extensions.Self`. False if it stays.
    pub fn library_name(&mut self, expr: &'a Expr) -> bool {
        let home = self.qualified(expr).and_then(|name| self.stand_in(&name, expr));
        if let Some((home, name)) = home.zip(last_name(expr)) {
            let replacement = self.reach(home, name);
            self.edits.replace(expr, replacement);
        }
        home.is_some()
    }

    /// `f.__type_params__` → `_op.type_params(f)`. False if it stays.
    pub fn newer_attribute(&mut self, attribute: &'a ExprAttribute) -> bool {
        let found = ATTRIBUTES.iter().find(|(name, since, _, word)| {
            attribute.attr.as_str() == *name
                && self.runs_before(Version(*since))
                && self.bindings.mentions(word)
        });
        if let Some((_, _, helper, _)) = found {
            let dot = self.operator_after(&attribute.value, '.');
            let call = self.helper(helper) + "(";
            self.edits.insert(attribute.start(), call);
            self.as_value(&attribute.value);
            self.edits.replace(dot.cover(attribute.attr.range), ")");
        }
        found.is_some()
    }

    /// Warns of `with variable.set(value):`.
    pub fn check_manager(&mut self, manager: &Expr) {
        let is_set = manager.as_call_expr().and_then(|call| last_name(&call.func)) == Some("set");
        if is_set && self.bindings.mentions("ContextVar") {
            self.warn_of("`with` on a context variable's token", TOKENS_ARE_MANAGERS, manager);
        }
    }

    /// Warns of a newer keyword or method.
    pub fn check_call(&mut self, call: &'a ExprCall) {
        let function = self.qualified(&call.func).unwrap_or_default();
        for keyword in &call.arguments.keywords {
            let Some(name) = &keyword.arg else { continue };
            if let Some(since) = library::since(&format!("{function}({name})")) {
                let function = function.trim_start_matches("builtins.");
                self.warn_of(&format!("`{function}({name}=...)`"), since, keyword);
            }
        }
        if let Expr::Attribute(method) = &*call.func
            && let Some(since) = library::since(&format!("*.{}", method.attr))
            && !self.bindings.defines(&method.attr)
        {
            self.warn_of(&format!("the method `{}`", method.attr), since, &method.attr);
        }
    }
}
