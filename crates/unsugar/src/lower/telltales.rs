//! Passes over definitions that cannot hold any selected sugar, judging by their tokens.

use super::Lowerer;
use crate::{Rule, RuleSet};
use ruff_python_ast::Stmt;
use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::{Ranged, TextSize};

/// A token without which the rule has nothing to do.
fn telltale(rule: Rule) -> Option<TokenKind> {
    Some(match rule {
        Rule::Membership => TokenKind::In,
        Rule::Not => TokenKind::Not,
        Rule::Identity => TokenKind::Is,
        Rule::Walrus => TokenKind::ColonEqual,
        Rule::With => TokenKind::With,
        Rule::Match => TokenKind::Match,
        _ => return None,
    })
}

/// Where the telltales of `rules` are, if each rule has one.
pub(super) fn find(tokens: &[Token], rules: RuleSet) -> Option<Vec<TextSize>> {
    let kinds: Vec<_> = rules.iter().map(telltale).collect::<Option<_>>()?;
    // Each `for` accounts for one `in`.
    let mut loops = 0_usize;
    let is_telltale = |token: &&Token| match token.kind() {
        TokenKind::For => {
            loops += 1;
            false
        }
        TokenKind::In if loops > 0 => {
            loops -= 1;
            false
        }
        kind => kinds.contains(&kind),
    };
    Some(tokens.iter().filter(is_telltale).map(Ranged::start).collect())
}

impl<'a> Lowerer<'a> {
    /// Emits `stmt` as it is, if it is a definition without telltales that no rule can indent.
    pub(super) fn pass_over(&mut self, stmt: &'a Stmt) -> bool {
        let (name, telltales) = match (stmt, &self.telltales) {
            (Stmt::FunctionDef(def), Some(telltales)) => (&def.name, telltales),
            (Stmt::ClassDef(class), Some(telltales)) => (&class.name, telltales),
            _ => return false,
        };
        let next = telltales.get(telltales.partition_point(|offset| *offset < stmt.start()));
        let classes = u16::from(self.frame.is_class());
        if next.is_some_and(|offset| *offset < stmt.end())
            || self.layout.line(stmt.start()).indents != classes
        {
            return false;
        }
        self.lead(stmt.start());
        self.push_untouched(stmt, &[]);
        self.bind_name(name.as_str());
        true
    }
}
