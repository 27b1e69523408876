//! Lowers a whole module.

use super::library::Library;
use super::runtime::Runtime;
use super::selection::Selection;
use super::skipping::SugarTokens;
use super::temporaries::Temporaries;
use super::{FrameKind, Lowerer, Origin, Place};
use crate::layout::Layout;
use crate::print::Module;
use crate::scope::Scopes;
use crate::{Options, Reader, Rule, RuleSet, Warning, prologue};
use bumpalo::Bump;
use ruff_python_ast::ModModule;

pub(crate) struct Lowered<'a> {
    /// `None` if there was nothing to rewrite.
    pub module: Option<Module<'a>>,
    pub runtime: &'a str,
    pub needs_binding: bool,
    /// The statements that bind what the output uses of the standard library.
    pub imports: String,
    /// How many statements stand before the place for the binding.
    pub head: usize,
    pub warnings: Vec<Warning>,
}

/// Lowers what the rules of `options` ask for, and the `forced` constructs.
pub(crate) fn lower<'a>(
    module: &'a ModModule,
    layout: &'a Layout<'a>,
    scopes: &'a Scopes<'a>,
    options: &'a Options,
    forced: &[Origin],
    reader: Reader,
    arena: &'a Bump,
) -> Lowered<'a> {
    let prologue = prologue::length(module);
    let (runtime, bindings) =
        Runtime::choose(&module.body[prologue..], layout, scopes, options, arena);
    let (library, imports) =
        Library::choose(&module.body[prologue + bindings..], scopes, options, arena);
    let bindings = bindings + imports;
    let mut lowerer = Lowerer {
        arena,
        layout,
        scopes,
        options,
        runtime,
        library,
        module: &module.body,
        reader,
        sugar_tokens: SugarTokens::find(layout.tokens, options.rules, forced),
        place: Place::default(),
        frame: Default::default(),
        names: Default::default(),
        constants: Default::default(),
        selection: Selection::of(options.rules, forced),
        operands: Default::default(),
        temporaries: Temporaries::new(layout),
        output: Default::default(),
    };
    let (head, body) = module.body.split_at(prologue + bindings);
    let head = lowerer.with_rules(RuleSet::NONE, |this| this.block(|this| this.suite(head)));
    let body = lowerer.frame_body(FrameKind::Module, Place::default(), &[], &mut |this| {
        this.frame.drops_globals = this.on(Rule::Global);
        this.outermost_suite(body)
    });
    let counts = lowerer.counts();
    // The binding is also how a second rewrite knows that the flags it meets need no `truth`.
    let needs_runtime = counts.runtime_uses > 0 || options.rules.contains(Rule::Truth);
    lowerer.output.insertions.sort_unstable();
    let insertions = arena.alloc_slice_copy(&lowerer.output.insertions);
    Lowered {
        module: (counts.nodes > 0).then_some(Module { head, body, insertions }),
        runtime: lowerer.runtime.name,
        needs_binding: needs_runtime && !lowerer.runtime.is_bound() && !lowerer.is_plain(),
        imports: lowerer.library.header(counts.library),
        head: prologue + bindings,
        warnings: lowerer.output.warnings,
    }
}
