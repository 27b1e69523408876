//! What the target version lacks: the table of syntax, and `rewrite`'s warnings from it.

mod gaps;
mod syntax;

pub(crate) use gaps::{Gap, gaps};
pub(crate) use syntax::Syntax;

use crate::layout::Layout;
use crate::{Binding, Error, Options, Rewritten, Version, Warning};
use ruff_python_ast::{ModModule, PythonVersion};
use ruff_python_parser::{Mode, ParseOptions, Parsed};

/// From here on, a call can stand wherever a name can: in a decorator, or in an f-string whatever
/// its quotes. So a rewrite never brings in syntax that the target lacks.
const CALLS_FIT_ANYWHERE: Version = Version(12);

/// From here on, the parser notes all the syntax that a target lacks.
const PARSER_NOTES_ALL: Version = Version(13);

/// The oldest Python on which the `unsugar` package can be installed.
const OLDEST_WITH_RUNTIME: Version = Version(10);

/// For a parse that notes most of the syntax which the target lacks.
pub(crate) fn parse_options(target: Version) -> ParseOptions {
    ParseOptions::from(Mode::Module).with_target_version(PythonVersion::from((3, target.0)))
}

pub(crate) fn gaps_in_text(code: &str, target: Version) -> Result<Vec<Gap>, Error> {
    crate::with_parsed(code, target, |parsed, layout| Ok(gaps(parsed.syntax(), layout, target)))
}

/// Whether [`warnings`] is worth its time, which includes a parse of the output.
pub(crate) fn needs_check(
    parsed: &Parsed<ModModule>,
    layout: &Layout<'_>,
    target: Version,
) -> bool {
    !parsed.unsupported_syntax_errors().is_empty()
        || target < CALLS_FIT_ANYWHERE
        || (target < PARSER_NOTES_ALL && !gaps(parsed.syntax(), layout, target).is_empty())
}

/// What will keep the output from running on the target, placed in the original source.
pub(crate) fn warnings(
    in_source: &[Gap],
    rewritten: &Rewritten,
    binds_runtime: bool,
    options: &Options,
) -> Vec<Warning> {
    let target = options.target;
    let left = gaps_in_text(&rewritten.code, target).unwrap_or_default().into_iter().map(|gap| {
        let rule = gap.syntax.remover().filter(|rule| !options.rules.contains(*rule));
        let advice = rule.map(|rule| format!("; the `{rule}` rule removes it"));
        Warning {
            rule,
            message: gap.syntax.complaint(target) + &advice.unwrap_or_default(),
            range: rewritten.map.original(gap.range.into()),
        }
    });
    let lowered = in_source.iter().filter_map(|gap| {
        let rule = gap.syntax.remover().filter(|rule| options.rules.contains(*rule))?;
        Some(Warning {
            rule: Some(rule),
            message: format!("Python {target} {}", missing_library(gap.syntax, options)?),
            range: gap.range.into(),
        })
    });
    let mut warnings: Vec<_> = left.chain(lowered).collect();
    warnings.sort_by_key(|warning| warning.range.start);
    warnings.dedup();
    if binds_runtime && options.binding == Binding::Import && target < OLDEST_WITH_RUNTIME {
        let message = format!(
            "the output imports unsugar, which needs Python {OLDEST_WITH_RUNTIME}; \
             for {target}, use --standalone or `unsugar backport`"
        );
        let first = rewritten.map.nodes().iter().find(|node| node.rule.is_some());
        let range = first.map(|node| node.original.clone()).unwrap_or_default();
        warnings.push(Warning { rule: None, message, range });
    }
    warnings
}

/// Some syntax came with classes, which its rewrite still needs.
fn missing_library(syntax: Syntax, options: &Options) -> Option<&'static str> {
    match (syntax, options.binding) {
        (Syntax::StarHandler, Binding::Standalone) => {
            Some("has no exception groups, so this needs the `exceptiongroup` package")
        }
        (Syntax::StarHandler, _) => Some("has no exception groups, which this still needs"),
        (Syntax::TemplateString, _) => Some("has no `string.templatelib`, which this still needs"),
        _ => None,
    }
}
