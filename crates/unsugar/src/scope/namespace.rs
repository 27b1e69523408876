//! Recognises the usual ways in which a module gets at its own globals.

use ruff_python_ast::Expr;
use rustc_hash::FxHashSet;

/// The variables that hold the module or its globals.
#[derive(Default)]
pub(crate) struct OwnNamespace<'a> {
    modules: FxHashSet<&'a str>,
    views: FxHashSet<&'a str>,
}

fn is_name(expr: &Expr, name: &str) -> bool {
    expr.as_name_expr().is_some_and(|found| found.id == name)
}

impl<'a> OwnNamespace<'a> {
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
