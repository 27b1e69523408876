//! Chooses the runtime's name, and recognises what an earlier rewrite left in the source.
//!
//! Only here is meaning read from spelling: text is all that one rewrite hands to the next.

use super::Flag;
use crate::layout::Layout;
use crate::scope::Scopes;
use crate::{Binding, Function, Options};
use bumpalo::Bump;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

/// The runtime's functions whose result is tested as it is.
const PREDICATES: [Function; 14] = {
    use Function::*;
    [
        Truth,
        AsBool,
        IsSymbolic,
        Advance,
        Exhausted,
        Propagates,
        StarMatch,
        StarRemains,
        MatchValue,
        MatchSingleton,
        MatchSequence,
        MatchSequenceStar,
        MatchMapping,
        Matched,
    ]
};

pub(crate) struct Runtime<'a> {
    pub name: &'a str,
    /// The names to which earlier rewrites of this source bound theirs.
    earlier: Vec<&'a str>,
}

impl<'a> Runtime<'a> {
    /// For a module that has `body` after its prologue. Also returns how many of those statements
    /// bind an earlier runtime.
    pub fn choose(
        body: &'a [Stmt],
        layout: &Layout<'_>,
        scopes: &Scopes<'_>,
        options: &Options,
        arena: &'a Bump,
    ) -> (Self, usize) {
        let is_plain_import = options.binding == Binding::Import && options.runtime.is_none();
        let (mut earlier, mut reusable, mut length) = (Vec::new(), None, 0);
        while let Some((name, statements)) = earlier_binding(&body[length..], layout, scopes) {
            length += statements;
            earlier.push(name);
            if is_plain_import && statements == 1 {
                reusable = Some(name);
            }
        }
        let name = reusable.unwrap_or_else(|| arena.alloc_str(&unused_name(scopes, options)));
        (Self { name, earlier }, length)
    }

    /// Whether the source binds it already.
    pub fn is_bound(&self) -> bool {
        self.earlier.contains(&self.name)
    }

    /// Whether `expr` is the runtime of an earlier rewrite.
    pub fn is_earlier(&self, expr: &Expr) -> bool {
        expr.as_name_expr().is_some_and(|name| self.earlier.contains(&name.id.as_str()))
    }

    /// Whether `expr` is a test that an earlier rewrite made, which runs none of the user's code.
    /// A plain one leaves no runtime to know it by.
    pub fn is_earlier_test(&self, expr: &Expr, is_plain: bool) -> bool {
        match expr {
            Expr::Name(name) if is_plain => is_name_of_flag(&name.id),
            Expr::Name(name) => {
                !self.earlier.is_empty()
                    && name.id.ends_with(|c: char| c.is_ascii_digit())
                    && is_name_of_flag(&name.id)
            }
            Expr::Call(call) => call.func.as_attribute_expr().is_some_and(|function| {
                self.is_earlier(&function.value)
                    && PREDICATES.iter().any(|predicate| function.attr.id == predicate.name())
            }),
            _ => false,
        }
    }
}

fn is_name_of_flag(name: &str) -> bool {
    let role = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').strip_prefix('_');
    role.is_some_and(|role| Flag::ROLES.contains(&role))
}

fn unused_name(scopes: &Scopes<'_>, options: &Options) -> String {
    let mut names =
        std::iter::once("_op".to_owned()).chain((1..).map(|number| format!("_op{number}")));
    names.find(|name| !scopes.uses(name) && !options.reserved.contains(name)).unwrap_or_default()
}

/// If `body` starts as a rewrite binds its runtime: the name, and how many statements that takes.
fn earlier_binding<'a>(
    body: &'a [Stmt],
    layout: &Layout<'_>,
    scopes: &Scopes<'_>,
) -> Option<(&'a str, usize)> {
    let follows = |index: usize, text: String| {
        body.get(index).is_some_and(|stmt| layout.source[stmt.range()].starts_with(&text))
    };
    let (name, mut statements) = match body.first()? {
        Stmt::Import(import) => match &import.names[..] {
            [alias] if alias.name.as_str() == "unsugar.operator" => {
                (alias.asname.as_ref()?.as_str(), 1)
            }
            _ => return None,
        },
        Stmt::FunctionDef(def) if follows(1, format!("{0} = {0}()", def.name)) => {
            (def.name.as_str(), 2)
        }
        _ => return None,
    };
    statements +=
        usize::from(follows(statements, format!("{name} = {name}.{}(", Function::WithRuntime)));
    let is_runtime_name = name.strip_prefix("_op")?.bytes().all(|byte| byte.is_ascii_digit());
    let bindings: u32 = scopes.iter().map(|scope| scope.symbol(name).bindings).sum();
    (is_runtime_name && bindings as usize == statements).then_some((name, statements))
}
