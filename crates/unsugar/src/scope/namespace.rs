//! Recognises the usual ways in which a program gets at its own namespaces.

use super::{MODULE, Scopes};
use crate::Function;
use ruff_python_ast::{Expr, ExprCall, ExprDictComp, ExprGenerator, ExprListComp, ExprSetComp};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

/// The built-ins that go through their argument at once, and keep no hold of it.
const LISTING: [&str; 7] = ["dict", "frozenset", "len", "list", "set", "sorted", "tuple"];

#[derive(Default)]
pub(crate) struct Namespaces<'a> {
    pub has_star_import: bool,
    /// The module names something that can rebind a global without a `global` statement.
    pub has_dynamic_globals: bool,
    /// It names `__prepare__`, so a class's namespace may be a mapping of its own making.
    pub prepares_classes: bool,
    /// It names `__lazy_modules__`, which can make any import at the top level lazy.
    pub has_lazy_modules: bool,
    /// The variables that hold the module, and those that hold its globals.
    modules: FxHashSet<&'a str>,
    views: FxHashSet<&'a str>,
    /// Where the globals are named only so that their contents can be gone through, with
    /// the built-in that does it, if any.
    listed: FxHashMap<TextRange, Option<&'a str>>,
}

/// How a built-in looks at the variables of the frame that calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Introspection {
    /// `dir()`
    Names,
    /// `locals()` or `vars()`
    Namespace,
    /// `eval` or `exec`
    Evaluation,
}

pub(crate) fn introspection(call: &ExprCall) -> Option<Introspection> {
    let function = match &*call.func {
        // An earlier rewrite has made it `_op.hiding(eval, ...)`.
        Expr::Call(inner) if inner.func.as_attribute_expr()?.attr.id == Function::Hiding.name() => {
            inner.arguments.args.first()?
        }
        function => function,
    };
    match (function.as_name_expr()?.id.as_str(), &*call.arguments.args) {
        ("dir", []) => Some(Introspection::Names),
        ("locals" | "vars", []) => Some(Introspection::Namespace),
        ("eval" | "exec", [_, Expr::Dict(_), ..]) => None,
        ("eval" | "exec", _) => Some(Introspection::Evaluation),
        _ => None,
    }
}

fn is_name(expr: &Expr, name: &str) -> bool {
    expr.as_name_expr().is_some_and(|found| found.id == name)
}

impl<'a> Namespaces<'a> {
    /// Notes a variable that is read, an attribute, or something that is imported.
    pub(super) fn note(&mut self, name: &str) {
        self.has_dynamic_globals |= matches!(
            name,
            "globals"
                | "locals"
                | "vars"
                | "exec"
                | "eval"
                | "builtins"
                | "__builtins__"
                | "__main__"
                | "__globals__"
                | "f_globals"
                | "f_locals"
                | "modules"
                | "__import__"
                | "importlib"
                | "patch"
        );
    }

    /// Notes any use of a variable or an attribute that may have a meaning to the interpreter.
    pub(super) fn note_special(&mut self, name: &str) {
        self.prepares_classes |= name == "__prepare__";
        self.has_lazy_modules |= name == "__lazy_modules__";
    }

    /// Notes `target = value` at the top level.
    pub(super) fn assigned(&mut self, target: &'a Expr, value: &Expr) {
        if let (Expr::Tuple(targets), Expr::Tuple(values)) = (target, value) {
            targets.iter().zip(values).for_each(|(target, value)| self.assigned(target, value));
        }
        let Some(name) = target.as_name_expr().map(|name| name.id.as_str()) else { return };
        if self.is_module(value) {
            self.modules.insert(name);
        } else if self.globals_behind(value, true).is_some() {
            self.views.insert(name);
        }
    }

    /// `sys.modules[__name__]`, `import_module(__name__)` or the like.
    fn is_module(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Name(name) => self.modules.contains(name.id.as_str()),
            Expr::Subscript(subscript) => is_name(&subscript.slice, "__name__"),
            Expr::Call(call) => {
                (call.arguments.args.last()).is_some_and(|last| is_name(last, "__name__"))
            }
            _ => false,
        }
    }

    /// Notes the operands of `expr` that it only goes through, where they are the globals.
    pub(super) fn note_listings(&mut self, expr: &'a Expr, at_top_level: bool) {
        let function = expr.as_call_expr().and_then(|call| call.func.as_name_expr());
        let builtin = function.map(|name| name.id.as_str()).filter(|name| LISTING.contains(name));
        let mut note = |operand: &Expr| {
            let globals = self.globals_behind(operand, at_top_level);
            self.listed.extend(globals.map(|globals| (globals.range(), builtin)));
        };
        match expr {
            Expr::ListComp(ExprListComp { generators, .. })
            | Expr::SetComp(ExprSetComp { generators, .. })
            | Expr::DictComp(ExprDictComp { generators, .. })
            | Expr::Generator(ExprGenerator { generators, .. }) => {
                generators.iter().for_each(|clause| note(&clause.iter))
            }
            Expr::Starred(starred) => note(&starred.value),
            Expr::BinOp(binary) => [&*binary.left, &binary.right].into_iter().for_each(note),
            Expr::Dict(dict) => {
                dict.iter().filter(|item| item.key.is_none()).for_each(|item| note(&item.value))
            }
            Expr::Call(call) => {
                let merged = call.arguments.keywords.iter().filter(|keyword| keyword.arg.is_none());
                merged.for_each(|keyword| note(&keyword.value));
                match &*call.func {
                    Expr::Attribute(method) if method.attr.as_str() == "copy" => {
                        note(&method.value)
                    }
                    _ if builtin.is_some() => call.arguments.args.iter().for_each(note),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Notes the iterable of a `for` statement, whose body may well change what it goes through.
    pub(super) fn note_loop(&mut self, iterable: &Expr, at_top_level: bool) {
        if let Some(globals) = self.globals_behind(iterable, at_top_level) {
            self.listed.remove(&globals.range());
        }
    }

    /// The globals, if `expr` is them or goes through them without taking a copy.
    pub fn globals_behind<'e>(&self, expr: &'e Expr, at_top_level: bool) -> Option<&'e Expr> {
        let behind = |inner: &'e Expr| self.globals_behind(inner, at_top_level);
        let is_globals = match expr {
            Expr::Name(name) => !self.views.is_empty() && self.views.contains(name.id.as_str()),
            Expr::Attribute(dict) => {
                dict.attr.as_str() == "__dict__" && self.is_module(&dict.value)
            }
            Expr::Generator(generator) => return behind(&generator.generators[0].iter),
            Expr::Call(call) => match (&*call.func, &*call.arguments.args) {
                (Expr::Name(function), arguments) => match (function.id.as_str(), arguments) {
                    ("globals", []) => true,
                    ("locals" | "vars", []) => at_top_level,
                    ("vars", [module]) => self.is_module(module),
                    ("enumerate" | "filter" | "iter" | "map" | "reversed" | "zip", _) => {
                        return arguments.iter().find_map(behind);
                    }
                    _ => false,
                },
                (Expr::Attribute(view), [])
                    if matches!(view.attr.as_str(), "items" | "keys" | "values") =>
                {
                    return behind(&view.value);
                }
                _ => false,
            },
            _ => false,
        };
        is_globals.then_some(expr)
    }
}

impl Scopes<'_> {
    /// Whether code outside any function goes through the globals.
    pub fn lists_globals(&self) -> bool {
        !self.namespaces.listed.is_empty()
    }

    /// Whether `expr` is the globals, in a place where a copy of them would do.
    pub fn is_listed(&self, expr: &Expr) -> bool {
        let listed = &self.namespaces.listed;
        let is_shadowed = |name| self[MODULE].symbol(name).bindings > 0;
        !listed.is_empty()
            && listed.get(&expr.range()).is_some_and(|by| !by.is_some_and(is_shadowed))
    }
}
