//! Finds syntax in the output that the target version lacks.

use ruff_python_ast::PythonVersion;
use ruff_python_parser::{
    Mode, ParseOptions, UnsupportedSyntaxError, UnsupportedSyntaxErrorKind as Kind,
};

use crate::{Binding, Options, Rule, SourceMap, Version, Warning};

/// From here on, a call can stand wherever a name can: in a decorator, or in an f-string whatever
/// its quotes. So a rewrite never brings in syntax that the target lacks.
const CALLS_FIT_ANYWHERE: Version = Version(12);

/// For a parse that notes the syntax which the target lacks.
pub(crate) fn parse_options(options: &Options) -> ParseOptions {
    ParseOptions::from(Mode::Module).with_target_version(PythonVersion::from((3, options.target.0)))
}

/// Whether [`unsupported_syntax`] could find anything, given what the parse of the source noted.
pub(crate) fn needs_check(in_source: &[UnsupportedSyntaxError], options: &Options) -> bool {
    !in_source.is_empty() || options.target < CALLS_FIT_ANYWHERE
}

/// Warnings, placed in the original source by `map`, for the output `code`.
pub(crate) fn unsupported_syntax(
    in_source: &[UnsupportedSyntaxError],
    code: &str,
    map: &SourceMap,
    options: &Options,
) -> Vec<Warning> {
    if !needs_check(in_source, options) {
        return Vec::new();
    }
    let output = ruff_python_parser::parse_unchecked(code, parse_options(options));
    let left = output.unsupported_syntax_errors().iter().map(|error| {
        let rule = remover(error.kind).filter(|rule| !options.rules.contains(*rule));
        let advice = rule.map(|rule| format!("; the `{rule}` rule removes it"));
        Warning {
            rule,
            message: format!("{error}{}", advice.unwrap_or_default()),
            range: map.original(error.range.into()),
        }
    });
    let lowered = in_source.iter().filter_map(|error| {
        let rule = remover(error.kind).filter(|rule| options.rules.contains(*rule))?;
        Some(Warning {
            rule: Some(rule),
            message: format!("Python {} {}", options.target, missing_library(error.kind, options)?),
            range: error.range.into(),
        })
    });
    let mut warnings: Vec<_> = left.chain(lowered).collect();
    warnings.sort_by_key(|warning| warning.range.start);
    warnings.dedup();
    warnings
}

/// The rule whose output is free of that syntax.
fn remover(kind: Kind) -> Option<Rule> {
    Some(match kind {
        Kind::Match => Rule::Match,
        Kind::ExceptStar => Rule::ExceptStar,
        Kind::Walrus | Kind::UnparenthesizedNamedExpr(_) => Rule::Walrus,
        Kind::RelaxedDecorator(_) => Rule::Decorator,
        Kind::Pep701FString(_) | Kind::TemplateStrings => Rule::Fstring,
        Kind::ParenthesizedContextManager => Rule::With,
        Kind::UnpackingInComprehension(_) => Rule::Comprehension,
        Kind::StarExpressionInIndex
        | Kind::StarTuple(_)
        | Kind::UnparenthesizedUnpackInFor
        | Kind::UnparenthesizedExceptionTypes => Rule::Display,
        Kind::LazyImportStatement
        | Kind::ParenthesizedKeywordArgumentName
        | Kind::PositionalOnlyParameter
        | Kind::StarAnnotation
        | Kind::TypeAliasStatement
        | Kind::TypeParamDefault
        | Kind::TypeParameterList => return None,
    })
}

/// Some syntax came with classes, which its rewrite still needs.
fn missing_library(kind: Kind, options: &Options) -> Option<&'static str> {
    match (kind, options.binding) {
        (Kind::ExceptStar, Binding::Standalone) => {
            Some("has no exception groups, so this needs the `exceptiongroup` package")
        }
        (Kind::ExceptStar, _) => Some("has no exception groups, which this still needs"),
        (Kind::TemplateStrings, _) => Some("has no `string.templatelib`, which this still needs"),
        _ => None,
    }
}
