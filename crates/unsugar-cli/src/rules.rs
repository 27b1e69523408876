//! `unsugar rules`.

use crate::diagnostic::Diagnostic;
use crate::terminal::BOLD;
use unsugar::{Rule, RuleSet};

/// The documentation of a rule, or a list of a group's rules or of all of them.
pub fn describe(name: Option<&str>) -> Result<String, Diagnostic> {
    let every_rule = Rule::ALL.iter().copied().collect();
    let rules = (name.map_or(Ok(every_rule), RuleSet::named)).map_err(Diagnostic::error)?;
    let rules: Vec<Rule> = rules.iter().collect();
    if let [rule] = rules[..] {
        let documentation = rule.documentation();
        return Ok(format!("{BOLD}{rule}{BOLD:#}\n\n{}\n", documentation.trim_end()));
    }
    let mut text = String::new();
    for group in rules.chunk_by(|a, b| a.group() == b.group()) {
        let name = group[0].group();
        let also = match name {
            "expressions" => " (the operators, and)",
            "minimal" => " (add with --extend-select minimal)",
            "opt-in" => " (add by name, with --extend-select)",
            _ => "",
        };
        text += &format!("{BOLD}{name}{BOLD:#}{also}\n");
        for rule in group {
            text += &format!("  {:<15}{}\n", rule.name(), rule.summary());
        }
        text.push('\n');
    }
    Ok(text + "`unsugar rules NAME` shows a rule with examples.\n")
}
