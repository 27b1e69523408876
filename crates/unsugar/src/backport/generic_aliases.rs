//! Subscripts that the target cannot evaluate, or parse.
//!
//! | Before | After |
//! |---|---|
//! | `items: list[int]` | `items: _typing.List[int]` |
//! | `queue.Queue[int]` | `_op.subscriptable(queue.Queue)[int]` |
//! | `Hook[[int], str]`, for `Hook = Callable[P, T]` | `_op.substitutable(Hook)[[int], str]` |
//! | `tuple[*Ts]` | `tuple[_typing_extensions.Unpack[Ts]]` |
//! | `grid[*point]` | `grid[(*point,)]` |

use super::bindings::Meaning;
use super::guards::last_name;
use super::library;
use super::walk::{Place, Porter, When};
use crate::Version;
use crate::code::Precedence;
use crate::scope::ScopeKind;
use crate::target::Syntax;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, ExprStarred, ExprSubscript};
use ruff_text_size::{Ranged, TextRange};

const PARAM_SPECS: Version = Version(10);

/// What stands between the brackets.
pub(super) fn items(index: &Expr) -> &[Expr] {
    index.as_tuple_expr().map_or(std::slice::from_ref(index), |tuple| &tuple.elts)
}

/// The alias in `typing` that takes the same arguments as the class.
fn older_alias(class: &str) -> Option<&'static str> {
    const BUILT_IN: [&str; 6] = ["Dict", "FrozenSet", "List", "Set", "Tuple", "Type"];
    const ABSTRACT: [&str; 12] = [
        "AsyncIterable",
        "AsyncIterator",
        "Awaitable",
        "Callable",
        "Collection",
        "Coroutine",
        "Iterable",
        "Iterator",
        "Mapping",
        "MutableMapping",
        "MutableSequence",
        "Sequence",
    ];
    match class.rsplit_once('.')? {
        ("builtins", name) => BUILT_IN.into_iter().find(|alias| alias.eq_ignore_ascii_case(name)),
        ("collections.abc", name) => ABSTRACT.into_iter().find(|alias| *alias == name),
        _ => None,
    }
}

impl<'a> Porter<'a> {
    pub fn subscript(&mut self, subscript: &'a ExprSubscript) {
        let (value, index) = (&*subscript.value, &*subscript.slice);
        let class = self.qualified(value).unwrap_or_default();
        let since = library::subscriptable_since(&class);
        if since.is_some_and(|since| self.runs_before(since)) {
            self.subscripted_class(value, &class);
        } else if self.runs_before(PARAM_SPECS)
            && subscript.ctx.is_load()
            && self.may_fill_param_spec(subscript, &class)
        {
            let call = self.helper("substitutable") + "(";
            self.wrap(value, [&call, ")"], |this| this.as_value(value));
        } else {
            self.as_value(value);
        }
        let typing_name = self.bindings.typing_name(value, self.place.scope);
        let takes_types = self.place.is_type || since.is_some() || typing_name.is_some();
        let types = match typing_name.as_deref().or(last_name(value)) {
            Some("Annotated") if takes_types => 1,
            Some("Literal") => 0,
            _ if takes_types => usize::MAX,
            _ => 0,
        };
        self.index(index, types);
    }

    /// Whether it subscripts an alias of this file's that has a `ParamSpec`, or gives one that is
    /// `imported` what only a `ParamSpec` takes.
    fn may_fill_param_spec(&self, subscript: &'a ExprSubscript, imported: &str) -> bool {
        let is_spec = |expr: &'a Expr| self.is_made_by(expr, &["ParamSpec"]);
        if !imported.is_empty() {
            let is_signature = |it: &'a Expr| it.is_list_expr() || it.is_ellipsis_literal_expr();
            let fills = |it| is_spec(it) || (self.place.is_type && is_signature(it));
            return !library::has_module_of(imported)
                && self.bindings.typing_name(&subscript.value, self.place.scope).is_none()
                && items(&subscript.slice).iter().any(fills);
        }
        let names_spec = |expr: &Expr| {
            expr.as_name_expr().is_some_and(|name| self.is_name_made_by(&name.id, &["ParamSpec"]))
        };
        let name = subscript.value.as_name_expr().filter(|_| self.bindings.mentions("ParamSpec"));
        name.into_iter().flat_map(|it| self.bindings.of(self.variable(&it.id))).any(|binding| {
            matches!(binding.meaning, Meaning::Value(value) if any_over_expr(value, names_spec))
        })
    }

    fn subscripted_class(&mut self, value: &'a Expr, class: &str) {
        if let Some(alias) = older_alias(class).filter(|_| self.place.is_type) {
            let alias = self.name_from_typing(alias);
            return self.edits.replace(value, alias);
        }
        let call = self.helper("subscriptable") + "(";
        self.wrap(value, [&call, ")"], |this| this.as_value(value));
    }

    /// The first `types` of its items are types.
    fn index(&mut self, index: &'a Expr, types: usize) {
        let has_gap = self.has_gap(Syntax::StarInIndex, index);
        let items = items(index);
        let walk = |this: &mut Self| {
            for (position, item) in items.iter().enumerate() {
                this.at(Place { is_type: position < types, ..this.place }, |this| match item {
                    Expr::Starred(starred) if this.unpacks_type(starred, has_gap) => {
                        this.unpack(starred, |this| this.as_type(&starred.value));
                    }
                    // A tuple takes less after a star than an index does.
                    Expr::Starred(starred)
                        if has_gap && Precedence::of(&starred.value) < Precedence::Arithmetic =>
                    {
                        this.wrap(&*starred.value, ["(", ")"], |this| this.visit_expr(item));
                    }
                    _ => this.visit_expr(item),
                });
            }
        };
        let stays = |item: &'a Expr| {
            item.as_starred_expr().is_some_and(|it| !self.unpacks_type(it, has_gap))
        };
        if has_gap && items.iter().any(stays) {
            let has_comma = items.len() > 1 || self.text(index).ends_with(',');
            self.wrap(index, ["(", if has_comma { ")" } else { ",)" }], walk);
        } else {
            walk(self);
        }
    }

    /// Whether the star is to be spelt `Unpack`. Any other has to iterate, as it did.
    fn unpacks_type(&self, starred: &'a ExprStarred, has_gap: bool) -> bool {
        if self.place.oldest >= Syntax::StarInIndex.since() && !has_gap {
            return false;
        }
        match &*starred.value {
            Expr::Subscript(inner) => matches!(last_name(&inner.value), Some("tuple" | "Tuple")),
            Expr::Name(name)
                if self.scopes[self.variable(&name.id).owner].kind == ScopeKind::TypeParameters =>
            {
                true
            }
            value => {
                let is_text = self.place.when != When::Now && !has_gap;
                is_text || self.options.is_stub || self.is_made_by(value, &["TypeVarTuple"])
            }
        }
    }

    pub fn unpack(&mut self, starred: &ExprStarred, walk: impl FnOnce(&mut Self)) {
        let opening = self.name_from_typing("Unpack") + "[";
        self.edits.replace(TextRange::at(starred.start(), 1.into()), opening);
        walk(self);
        self.edits.insert(starred.end(), "]");
    }
}
