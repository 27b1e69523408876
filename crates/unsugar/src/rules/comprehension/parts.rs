//! The four kinds of comprehension, as one.

use crate::Rule;
use crate::lower::{Lowerer, Origin, Place};
use crate::rules::for_loop::Head;
use ruff_python_ast::{Comprehension as Clause, Expr};
use ruff_text_size::{Ranged, TextRange};

#[derive(Clone, Copy)]
pub(super) struct Comprehension<'a> {
    pub at: Origin,
    /// `None` for a generator expression.
    pub collection: Option<Collection>,
    pub element: Element<'a>,
    pub clauses: &'a [Clause],
    /// The first of them.
    pub head: Head<'a>,
    pub inside: Place<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Collection {
    List,
    Set,
    Dict,
}

/// What stands before the first `for`.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub range: TextRange,
    /// `*value` or `**value`
    pub is_unpacked: bool,
    key: Option<&'a Expr>,
    value: &'a Expr,
}

impl<'a> Element<'a> {
    fn item(item: &'a Expr) -> Self {
        let value = item.as_starred_expr().map_or(item, |starred| &starred.value);
        Self { range: item.range(), is_unpacked: item.is_starred_expr(), key: None, value }
    }

    fn entry(key: Option<&'a Expr>, value: &'a Expr) -> Self {
        let range = key.unwrap_or(value).range().cover(value.range());
        Self { range, is_unpacked: key.is_none(), key, value }
    }

    /// In the order in which they are evaluated.
    pub fn values(self) -> impl Iterator<Item = &'a Expr> {
        self.key.into_iter().chain([self.value])
    }
}

/// What CPython calls the code of a comprehension.
pub(super) fn code_name(collection: Option<Collection>) -> &'static str {
    match collection {
        Some(Collection::List) => "<listcomp>",
        Some(Collection::Set) => "<setcomp>",
        Some(Collection::Dict) => "<dictcomp>",
        None => "<genexpr>",
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn parts_of(&self, expr: &'a Expr) -> Comprehension<'a> {
        use Collection::{Dict, List, Set};
        let (collection, element, clauses) = match expr {
            Expr::ListComp(it) => (Some(List), Element::item(&it.elt), &it.generators),
            Expr::SetComp(it) => (Some(Set), Element::item(&it.elt), &it.generators),
            Expr::DictComp(it) => {
                (Some(Dict), Element::entry(it.key.as_deref(), &it.value), &it.generators)
            }
            Expr::Generator(it) => (None, Element::item(&it.elt), &it.generators),
            _ => unreachable!("only comprehensions are sent here"),
        };
        let scope = self.scopes.of(expr);
        let prefix = match self.scopes[scope].is_inlined {
            true => self.place.prefix,
            false => self.concat(self.qualified(code_name(collection)), "."),
        };
        Comprehension {
            at: Rule::Comprehension.at(expr),
            collection,
            element,
            clauses,
            head: Head::first_clause(&clauses[0], self.place),
            inside: Place { scope, prefix, ..self.place },
        }
    }
}
