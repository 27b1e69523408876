//! What an operation is rewritten to, with its own rule alone, so that its operands read as written.

use super::Source;
use super::execution::{Execution, Part, is_in_place};
use crate::syntax::{briefly, holds, tokens};
use ruff_python_parser::parse_expression;
use rustc_hash::FxHashMap;
use std::ops::Range;
use unsugar::{Options, Rewritten, Rule, RuleSet, Site};
use unsugar_record::{Function, Value};

/// The source rewritten for reading: with a source map, and without the recorder's calls.
fn readable(source: &Source, rules: RuleSet) -> Option<Rewritten> {
    let options = Options { rules, source_map: true, first_site: None, ..source.options.clone() };
    unsugar::rewrite(&source.text, &options).ok()
}

pub(crate) struct Unraveller<'a> {
    source: &'a Source,
    rewrites: FxHashMap<RuleSet, Option<Rewritten>>,
}

impl<'a> Unraveller<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, rewrites: FxHashMap::default() }
    }

    pub fn text(&mut self, execution: &Execution) -> String {
        let source = self.source;
        let construct = execution.construct(source);
        let as_written = |code: &str| briefly(code, |name| name);
        match construct.rule {
            Rule::Truth => return call(&execution.parts[0], source),
            Rule::Chain => {
                return source
                    .links(construct)
                    .into_iter()
                    .map(as_written)
                    .collect::<Vec<_>>()
                    .join(" and ");
            }
            Rule::Augmented if let Some(part) = execution.part(is_in_place) => {
                return format!("{} = {}", operands(part, source)[0], call(part, source));
            }
            _ => {}
        }
        for rules in [[construct.rule].into_iter().collect(), source.options.rules] {
            let rewritten = self.rewrites.entry(rules).or_insert_with(|| readable(source, rules));
            let Some(rewritten) = rewritten else { continue };
            let calls = generated(execution, source, rewritten).into_iter().map(|(part, range)| {
                let code = briefly(&rewritten.code[range], |name| {
                    if name == rewritten.runtime_name { "operator" } else { name }
                });
                let is_temporary =
                    |name: &str| name.starts_with('_') && !source.text.contains(name);
                let names = tokens(&code)
                    .into_iter()
                    .filter(|(kind, _)| *kind == ruff_python_ast::token::TokenKind::Name);
                match names.into_iter().any(|(_, range)| is_temporary(&code[range])) {
                    true => call(part, source),
                    false => code,
                }
            });
            let calls: Vec<_> = calls.collect();
            if !calls.is_empty() {
                return calls.join("; ");
            }
        }
        String::new()
    }
}

/// The call on its operands as they are written, where the exact rewrite has temporaries.
fn call(part: &Part, source: &Source) -> String {
    format!("operator.{}({})", part.function, operands(part, source).join(", "))
}

/// An operand that is not written anywhere is given as the name or count that it was, or left out.
fn operands(part: &Part, source: &Source) -> Vec<String> {
    let ranges = source.sites[part.site].operation.operands.iter();
    let operand = |(index, range): (usize, &Option<Range<usize>>)| match (
        range,
        part.step.operands.get(index),
    ) {
        (_, Some(Value::Text(name, _)))
            if index == 1
                && matches!(
                    part.function,
                    Function::GetAttr | Function::SetAttr | Function::DelAttr
                ) =>
        {
            format!("\"{name}\"")
        }
        (Some(range), _) => {
            let code = briefly(&source.text[range.clone()], |name| name);
            let is_bare_tuple = parse_expression(&code)
                .is_ok_and(|it| it.expr().as_tuple_expr().is_some_and(|it| !it.parenthesized));
            if is_bare_tuple { format!("({code})") } else { code }
        }
        (None, Some(Value::Int(count)))
            if index > 0 && matches!(part.function, Function::Unpack | Function::UnpackStar) =>
        {
            count.to_string()
        }
        (None, _) => "...".to_owned(),
    };
    ranges.enumerate().map(operand).collect()
}

/// The outermost of the calls that ran.
fn generated<'e>(
    execution: &'e Execution,
    source: &Source,
    rewritten: &Rewritten,
) -> Vec<(&'e Part, Range<usize>)> {
    let calls: Vec<_> = (execution.parts.iter())
        .filter_map(|part| {
            let ran = &source.sites[part.site];
            let same = |site: &&Site| {
                site.operation.function == part.function && site.original == ran.original
            };
            Some((part, rewritten.sites.iter().find(same)?.generated.clone()))
        })
        .collect();
    let is_outermost =
        |call: &Range<usize>| !calls.iter().any(|(_, other)| other != call && holds(other, call));
    calls.iter().filter(|(_, call)| is_outermost(call)).cloned().collect()
}
