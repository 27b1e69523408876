//! Passes over definitions that cannot hold any selected sugar, judging by their tokens.

use super::{Lowerer, Origin};
use crate::{Rule, RuleSet};
use ruff_python_ast::Stmt;
use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::{Ranged, TextSize};

/// A token without which the rule has nothing to do.
fn required_token(rule: Rule) -> Option<TokenKind> {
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

/// Where the tokens are that the selected rules require. `None` if some rule requires none.
pub(super) struct SugarTokens(Option<Vec<TextSize>>);

impl SugarTokens {
    pub fn find(tokens: &[Token], rules: RuleSet, forced: &[Origin]) -> Self {
        let kinds: Option<Vec<_>> = rules.iter().map(required_token).collect();
        Self(kinds.map(|kinds| {
            let mut offsets = offsets(tokens, &kinds);
            offsets.extend(forced.iter().map(|at| at.range.start()));
            offsets.sort();
            offsets
        }))
    }

    fn may_be_in(&self, stmt: &Stmt) -> bool {
        self.0.as_ref().is_none_or(|offsets| {
            let next = offsets.get(offsets.partition_point(|offset| *offset < stmt.start()));
            next.is_some_and(|offset| *offset < stmt.end())
        })
    }
}

fn offsets(tokens: &[Token], kinds: &[TokenKind]) -> Vec<TextSize> {
    // Each `for` accounts for one `in`.
    let mut loops = 0_usize;
    let is_sugar = |token: &&Token| match token.kind() {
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
    tokens.iter().filter(is_sugar).map(Ranged::start).collect()
}

impl<'a> Lowerer<'a> {
    /// Emits `stmt` as it is, if it is a definition without sugar that no rule can indent.
    pub(super) fn pass_over(&mut self, stmt: &'a Stmt) -> bool {
        let name = match stmt {
            Stmt::FunctionDef(def) => &def.name,
            Stmt::ClassDef(class) => &class.name,
            _ => return false,
        };
        let classes = u16::from(self.frame.is_class());
        if self.sugar_tokens.may_be_in(stmt) || self.layout.line(stmt.start()).indents != classes {
            return false;
        }
        self.lead(stmt.start());
        self.push_untouched(stmt, &[]);
        self.bind_name(name.as_str());
        true
    }
}
