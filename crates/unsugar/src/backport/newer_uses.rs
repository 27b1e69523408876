//! Names that the target has, but not with all that the file asks of them.

use super::bindings::Bindings;
use super::generic_aliases::items;
use super::guards::last_name;
use super::library;
use crate::Version;
use crate::scope::{MODULE, ScopeId, Scopes};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, Keyword, Stmt, StmtClassDef};
use rustc_hash::FxHashMap;

/// A name that the target has, but which learnt in that version what a file with that word needs.
const BY_WORD: &[(&str, u8, &str)] = &[
    ("dataclasses.dataclass dataclasses.field", 10, "KW_ONLY kw_only"),
    ("typing.TypedDict typing.is_typeddict", 11, "TypedDict is_typeddict"),
    ("typing.TypedDict typing.is_typeddict", 12, "pydantic"),
    ("typing.TypedDict typing.is_typeddict typing.get_type_hints", 13, "ReadOnly"),
    ("typing.get_type_hints", 9, "Annotated include_extras"),
    ("typing.get_type_hints", 11, "NotRequired Required"),
    ("typing.get_args typing.get_origin", 9, "Annotated"),
    ("typing.get_args typing.get_origin", 10, "ParamSpecArgs ParamSpecKwargs"),
    ("typing.overload", 11, "get_overloads"),
];

/// The same for a name that is given that keyword.
const BY_KEYWORD: &[(&str, u8, &str)] = &[
    ("dataclasses.dataclass", 10, "match_args slots **"),
    ("dataclasses.dataclass", 11, "weakref_slot"),
    ("typing.TypeVar typing.ParamSpec", 12, "infer_variance"),
    ("typing.TypeVar typing.ParamSpec typing.TypeVarTuple", 13, "default"),
    ("typing.TypedDict", 15, "closed extra_items"),
];

/// From 3.13, these may be subscripted with another number of arguments.
const NEW_ARITY: [(&str, usize); 4] =
    [("AsyncContextManager", 1), ("AsyncGenerator", 2), ("ContextManager", 1), ("Generator", 3)];

/// The names that this file uses in a way that came later than the name did, with that version.
pub(super) fn newer_uses<'a>(
    body: &'a [Stmt],
    bindings: &Bindings<'a>,
    scopes: &Scopes<'a>,
) -> NewerUses {
    let mut finder = Finder { bindings, uses: NewerUses::default() };
    for (names, version, words) in BY_WORD {
        if words.split(' ').any(|word| bindings.mentions(word)) {
            names.split(' ').for_each(|name| finder.note(name, *version));
        }
    }
    // `get_type_hints` of 3.10 rejects it as text.
    if scopes.postpones_annotations && bindings.mentions("KW_ONLY") {
        finder.note("dataclasses.dataclass", 11);
    }
    for (class, scope) in &bindings.classes {
        finder.class(class, *scope, scopes[scopes.of(*class)].uses_class_cell);
    }
    finder.visit_body(body);
    finder.uses
}

pub(super) type NewerUses = FxHashMap<String, Version>;

struct Finder<'a, 'b> {
    bindings: &'b Bindings<'a>,
    uses: NewerUses,
}

impl<'a> Finder<'a, '_> {
    fn note(&mut self, name: &str, version: u8) {
        let noted = self.uses.entry(name.to_owned()).or_insert(Version::OLDEST);
        *noted = Version(version).max(*noted);
    }

    /// By its last name, since a function may import it for itself.
    fn keywords(&mut self, callee: &'a Expr, keywords: &[Keyword]) {
        let qualified = self.bindings.qualified(callee, MODULE).unwrap_or_default();
        let callee = qualified.rsplit('.').next().filter(|it| !it.is_empty()).or(last_name(callee));
        for (names, version, words) in BY_KEYWORD {
            let is_new = |it: &Keyword| {
                words.split(' ').any(|word| word == it.arg.as_deref().unwrap_or("**"))
            };
            let name = names.split(' ').find(|name| name.rsplit('.').next() == callee);
            if let Some(name) = name.filter(|_| keywords.iter().any(is_new)) {
                self.note(name, *version);
            }
        }
    }

    fn class(&mut self, class: &'a StmtClassDef, scope: ScopeId, uses_class_cell: bool) {
        let bindings = self.bindings;
        let name = |expr| bindings.qualified(expr, scope).unwrap_or_default();
        for base in class.bases() {
            self.keywords(base, class.keywords());
            let is_generic = class.type_params.is_some() || class.bases().len() > 1;
            match name(base).as_str() {
                "typing.NamedTuple" if is_generic => self.note("typing.NamedTuple", 11),
                "typing.Any" => self.note("typing.Any", 11),
                _ => {}
            }
        }
        for decorator in class.decorator_list.iter().map(|it| &it.expression) {
            let call = decorator.as_call_expr();
            if name(call.map_or(decorator, |call| &call.func)) != "dataclasses.dataclass" {
                continue;
            }
            // A base from another module may have fields that are keyword-only.
            let is_foreign = |base: &'a Expr| {
                let base = name(base.as_subscript_expr().map_or(base, |it| &it.value));
                !base.is_empty() && !library::has_module_of(&base)
            };
            if class.bases().iter().any(is_foreign) {
                self.note("dataclasses.dataclass", 10);
            }
            let has = |word| call.is_some_and(|it| it.arguments.find_keyword(word).is_some());
            if has("slots") && uses_class_cell {
                self.note("dataclasses.dataclass", 14);
            }
            // `Box[int](1)` sets an attribute, and the `super()` in a frozen `__setattr__` fails.
            let is_generic =
                class.type_params.is_some() || class.bases().iter().any(Expr::is_subscript_expr);
            if has("slots") && has("frozen") && is_generic {
                self.note("dataclasses.dataclass", 12);
            }
        }
    }
}

impl<'a> Visitor<'a> for Finder<'a, '_> {
    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Call(call) if !call.arguments.keywords.is_empty() => {
                self.keywords(&call.func, &call.arguments.keywords);
            }
            Expr::Subscript(subscript) => {
                let found =
                    NEW_ARITY.iter().find(|(name, _)| last_name(&subscript.value) == Some(name));
                if let Some((name, _)) =
                    found.filter(|(_, arity)| items(&subscript.slice).len() != *arity)
                {
                    self.note(&format!("typing.{name}"), 13);
                }
            }
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }
}
