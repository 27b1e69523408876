//! Recognises the usual ways in which a program gets at its own namespaces.

use crate::Function;
use ruff_python_ast::{Expr, ExprCall};
use rustc_hash::FxHashSet;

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

    /// Notes `name = value` at the top level.
    pub(super) fn assigned(&mut self, name: &'a str, value: &Expr) {
        if self.is_module(value) {
            self.modules.insert(name);
        } else if self.is_view(value, true) {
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

    /// Whether `expr` is the globals, or goes through them without taking a copy.
    pub fn is_view(&self, expr: &Expr, at_top_level: bool) -> bool {
        let is_view = |inner: &Expr| self.is_view(inner, at_top_level);
        match expr {
            Expr::Name(name) => self.views.contains(name.id.as_str()),
            Expr::Attribute(dict) => {
                dict.attr.as_str() == "__dict__" && self.is_module(&dict.value)
            }
            Expr::Generator(generator) => is_view(&generator.generators[0].iter),
            Expr::Call(call) => match (&*call.func, &*call.arguments.args) {
                (Expr::Name(function), arguments) => match (function.id.as_str(), arguments) {
                    ("globals", []) => true,
                    ("locals" | "vars", []) => at_top_level,
                    ("vars", [module]) => self.is_module(module),
                    ("enumerate" | "filter" | "iter" | "map" | "reversed" | "zip", _) => {
                        arguments.iter().any(is_view)
                    }
                    _ => false,
                },
                (Expr::Attribute(view), []) => {
                    matches!(view.attr.as_str(), "items" | "keys" | "values")
                        && is_view(&view.value)
                }
                _ => false,
            },
            _ => false,
        }
    }
}
