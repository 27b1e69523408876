//! Rewrites Python's syntactic sugar into the plain calls that it stands for, and keeps the
//! program's behaviour.
//!
//! ```
//! use unsugar::{Options, RuleSet};
//!
//! let options = Options { rules: RuleSet::named("membership")?, ..Options::default() };
//! let rewritten = unsugar::rewrite("print('K' in deck)\n", &options)?;
//! assert_eq!(
//!     rewritten.code,
//!     "import unsugar.operator as _op\n\nprint(_op.contains(deck, 'K'))\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The output calls the `unsugar` Python package, unless it is made with [`Binding::Standalone`]
//! or in [`Style::Plain`].

mod backport;
mod check;
mod code;
mod diagnostic;
mod layout;
mod limits;
mod lower;
mod options;
mod print;
mod prologue;
mod rule;
mod rules;
mod scope;
mod source_map;
mod standalone;
mod target;
mod watch;

pub use backport::{BackportOptions, Backported, backport, helpers_module};
pub use diagnostic::{Error, ErrorKind, Warning};
pub use limits::{MAX_DEPTH, MAX_SOURCE_BYTES};
pub use options::{Binding, Options, Style, Version};
pub use rule::{Rule, RuleSet, UnknownRule};
pub use source_map::{Mapping, Site, SourceMap};
pub use standalone::runtime_loader;
pub use unsugar_record::{Function, Operation};
pub use watch::Watched;

use bumpalo::Bump;
use layout::Layout;
use lower::Lowered;
use print::{Module, Printed};
use ruff_python_ast::ModModule;
use ruff_python_parser::Parsed;
use scope::Scopes;

/// The result of a rewrite.
#[derive(Debug, Clone, Default)]
pub struct Rewritten {
    pub code: String,
    /// False if there was nothing to rewrite; `code` is then the source.
    pub changed: bool,
    pub warnings: Vec<Warning>,
    /// Empty unless [`Options::source_map`] is set.
    pub map: SourceMap,
    /// Empty unless [`Options::source_map`] is set.
    pub sites: Vec<Site>,
    /// The name by which `code` calls the runtime: `_op`, unless the source uses that name.
    pub runtime_name: String,
}

/// Rewrites one module. `source` is decoded text without a byte order mark.
///
/// # Errors
///
/// If CPython would not compile `source`, or it is past [`MAX_SOURCE_BYTES`] or [`MAX_DEPTH`].
pub fn rewrite(source: &str, options: &Options) -> Result<Rewritten, Error> {
    rewrite_for(Reader::Person, source, options)
}

/// As [`rewrite`], for a caller that compiles the output with each node moved to its
/// [original](SourceMap::original) position, and with none for [bookkeeping](SourceMap::is_bookkeeping).
/// The output has further lines, and leaves some jumps and constants to the compiler, so that tools
/// see what they would have seen of the source.
///
/// # Errors
///
/// Those of [`rewrite`].
pub fn rewrite_to_compile(source: &str, options: &Options) -> Result<Rewritten, Error> {
    rewrite_for(Reader::Compiler, source, options)
}

/// The module with probes that record its run, for `unsugar why`. No rule applies.
///
/// # Errors
///
/// Those of [`rewrite`], except that some which only CPython's compiler finds are left to it.
pub fn watch(source: &str, options: &Options) -> Result<Watched, Error> {
    with_parsed(source, options.target, |parsed, layout| {
        watch::watch(parsed.syntax(), layout, options)
    })
}

/// Who the output is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reader {
    Person,
    Compiler,
}

fn rewrite_for(reader: Reader, source: &str, options: &Options) -> Result<Rewritten, Error> {
    let options = &options.effective();
    // Such output has no form that hides its steps from a debugger.
    let reader = if options.uses_library() { Reader::Person } else { reader };
    with_parsed(source, options.target, |parsed, layout| {
        rewrite_parsed(reader, parsed, layout, options)
    })
}

/// Runs `work` on the parsed source, with enough stack for its depth.
fn with_parsed<T>(
    source: &str,
    target: Version,
    work: impl FnOnce(&Parsed<ModModule>, &Layout<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    limits::check_size(source)?;
    let Some(parsed) = ruff_python_parser::parse_unchecked(source, target::parse_options(target))
        .try_into_module()
    else {
        unreachable!("it was parsed as a module")
    };
    let layout = Layout::new(source, parsed.tokens());
    let depth_bound = layout.depth_bound;
    let stack_to_drop = depth_bound * limits::STACK_TO_DROP_A_LEVEL;
    let result = match limits::with_stack(stack_to_drop, || check::parse_error(&parsed, source)) {
        Some(error) => Err(error),
        None => limits::depth(parsed.syntax(), depth_bound).and_then(|depth| {
            limits::with_stack(depth * limits::STACK_TO_LOWER_A_LEVEL, || work(&parsed, &layout))
        }),
    };
    drop(layout);
    limits::with_stack(stack_to_drop, || drop(parsed));
    result
}

fn rewrite_parsed(
    reader: Reader,
    parsed: &Parsed<ModModule>,
    layout: &Layout<'_>,
    options: &Options,
) -> Result<Rewritten, Error> {
    check::check(parsed, layout.source, options)?;
    let arena = Bump::new();
    let scopes = Scopes::analyse(parsed.syntax(), options.target, &arena)?;
    let needs_check = target::needs_check(parsed, layout, options.target);
    // Warnings about the output are placed in the source by the map.
    let mapped = Options { source_map: options.source_map || needs_check, ..options.clone() };
    let lowered = lower::lower(parsed.syntax(), layout, &scopes, &mapped, &[], reader, &arena);
    let mut rewritten = Rewritten {
        changed: lowered.module.is_some(),
        runtime_name: lowered.runtime.to_owned(),
        ..Rewritten::default()
    };
    match &lowered.module {
        Some(module) => {
            Printed { text: rewritten.code, map: rewritten.map, sites: rewritten.sites, .. } =
                print_bound(module, &lowered, layout, &mapped)
        }
        None => layout.source.clone_into(&mut rewritten.code),
    }
    rewritten.warnings = lowered.warnings;
    if needs_check {
        let in_source = target::gaps(parsed.syntax(), layout, options.target);
        let binds_runtime = rewritten.changed && lowered.needs_binding;
        let warnings = target::warnings(&in_source, &rewritten, binds_runtime, options);
        rewritten.warnings.extend(warnings);
    }
    if !options.source_map {
        (rewritten.map, rewritten.sites) = Default::default();
    }
    Ok(rewritten)
}

/// Prints `module` with the statements that bind its runtime.
fn print_bound(
    module: &Module<'_>,
    lowered: &Lowered<'_>,
    layout: &Layout<'_>,
    options: &Options,
) -> Printed {
    let name = lowered.runtime;
    let print = |binding: &str| {
        print::print(module, &(binding.to_owned() + &lowered.imports), name, layout, options)
    };
    let mut binding = match options.binding {
        _ if !lowered.needs_binding => return print(""),
        Binding::Caller => return print(""),
        Binding::Import => format!("import unsugar.operator as {name}\n"),
        Binding::Standalone => {
            let mut helpers = print("").helpers;
            helpers.extend(options.runtime.as_ref().map(|_| Function::WithRuntime.name()));
            standalone::REWRITE.prelude(name, &helpers)
        }
    };
    if let Some(runtime) = &options.runtime {
        let logic = if options.rules.contains(Rule::Logic) { ", logic=True" } else { "" };
        binding += &format!("{name} = {name}.{}({runtime:?}{logic})\n", Function::WithRuntime);
    }
    print(&binding)
}
