//! Lowers a whole module, and chooses the name of its runtime.

use super::{FrameKind, Lowerer, Place};
use crate::check::MOST_BRACKETS;
use crate::layout::Layout;
use crate::print::Module;
use crate::scope::Scopes;
use crate::{Binding, Function, Options, Rule, Warning, prologue};
use bumpalo::Bump;
use ruff_python_ast::{ModModule, Stmt};
use ruff_text_size::Ranged;

/// Deeper calls than this are split, for the reader and for older parsers.
const MAX_GENERATED_BRACKETS: i32 = 40;

pub(crate) struct Lowered<'a> {
    /// `None` if there was nothing to rewrite.
    pub module: Option<Module<'a>>,
    pub runtime: &'a str,
    pub needs_binding: bool,
    pub warnings: Vec<Warning>,
}

pub(crate) fn lower<'a>(
    module: &'a ModModule,
    layout: &'a Layout<'a>,
    scopes: &'a Scopes<'a>,
    options: &'a Options,
    arena: &'a Bump,
) -> Lowered<'a> {
    let mut head = prologue::length(module);
    let mut earlier_runtimes = Vec::new();
    let mut reusable = None;
    while let Some(earlier) = earlier_binding(&module.body[head..], layout, scopes) {
        head += earlier.statements;
        earlier_runtimes.push(earlier.name);
        if options.binding == Binding::Import
            && options.runtime.is_none()
            && earlier.statements == 1
        {
            reusable = Some(earlier.name);
        }
    }
    let runtime = reusable.unwrap_or_else(|| unused_runtime_name(scopes, options, arena));

    let mut lowerer = Lowerer {
        arena,
        layout,
        scopes,
        options,
        rules: options.rules,
        runtime,
        earlier_runtimes,
        depth_limit: (MOST_BRACKETS as i32 - 3 - layout.deepest_bracket)
            .clamp(0, MAX_GENERATED_BRACKETS) as u8,
        telltales: super::telltales::find(layout.tokens, options.rules),
        place: Place::default(),
        frame: Default::default(),
        names: Default::default(),
        operands: Default::default(),
        temporaries: Default::default(),
        lines: Vec::new(),
        counts: Default::default(),
        warnings: Vec::new(),
        forced: Default::default(),
        hidden: Default::default(),
    };
    let (head, body) = module.body.split_at(head);
    let head = lowerer.with_rules(|_| false, |this| this.block(|this| this.suite(head)));
    let body = lowerer.frame_body(FrameKind::Module, Place::default(), &[], &mut |this| {
        this.outermost_suite(body)
    });
    let counts = lowerer.counts();
    // The binding is also how a second rewrite knows that the flags it meets need no `truth`.
    let needs_runtime = counts.runtime_uses > 0 || options.rules.contains(Rule::Truth);
    Lowered {
        module: (counts.nodes > 0).then_some(Module { head, body }),
        runtime,
        needs_binding: needs_runtime && reusable.is_none(),
        warnings: lowerer.warnings,
    }
}

fn unused_runtime_name<'a>(scopes: &Scopes<'_>, options: &Options, arena: &'a Bump) -> &'a str {
    let is_unused = |name: &String| !scopes.uses(name) && !options.reserved.contains(name);
    let mut names =
        std::iter::once("_op".to_owned()).chain((1..).map(|number| format!("_op{number}")));
    arena.alloc_str(&names.find(is_unused).unwrap_or_default())
}

struct EarlierBinding<'a> {
    name: &'a str,
    statements: usize,
}

/// The statements with which a rewrite binds its runtime, if `body` starts with them.
fn earlier_binding<'a>(
    body: &'a [Stmt],
    layout: &Layout<'_>,
    scopes: &Scopes<'_>,
) -> Option<EarlierBinding<'a>> {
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
    (is_runtime_name && bindings as usize == statements)
        .then_some(EarlierBinding { name, statements })
}
