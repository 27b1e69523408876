//! `a < b < c` → `a < b and b < c`, with `b` evaluated once.

use super::boolean::is_flat;
use super::comparison::rule_of;
use crate::Rule;
use crate::code::{Code, Effect, Precedence};
use crate::lower::{Flag, Leaf, Lowerer};
use ruff_python_ast::{BoolOp, ExprCompare};
use ruff_text_size::{Ranged, TextRange};

/// Its comparisons, one after the other.
pub(super) struct Links<'a> {
    pub chain: &'a ExprCompare,
    /// The right side of the last one, which is the left side of the next.
    pub middle: Option<Code<'a>>,
    /// Whether each is in a block of its own, which its temporaries do not outlive.
    pub is_flat: bool,
}

impl<'a> Lowerer<'a> {
    /// `leaf` is given where only its truth is needed.
    pub fn chain(&mut self, chain: &'a ExprCompare, leaf: Option<Leaf>) -> Code<'a> {
        let (at, count) = (Rule::Chain.at(chain), chain.ops.len());
        let wraps =
            leaf == Some(Leaf::Bool) || (leaf == Some(Leaf::Statement) && self.on(Rule::Truth));
        let can_stay = !wraps && !self.lowers_chain(chain);
        if can_stay && let Some(kept) = self.attempt(at, |this| this.kept_chain(chain)) {
            return kept;
        }
        if let Some(conjunction) =
            self.kept(Rule::Boolean.at(chain), |this| this.conjunction(chain, leaf))
        {
            return conjunction;
        }
        let mut links = Links { chain, middle: None, is_flat: is_flat(count) };
        if leaf.is_some() {
            let flag = self.flag(at, Flag::Test);
            self.short_circuit(at, BoolOp::And, count, &mut |this, index| {
                let link = this.link(&mut links, index, Some(Leaf::Bool));
                this.set(at, flag, link);
                flag
            });
            return flag;
        }
        let result = self.temporary(at, self.role("chain", "result"));
        let flag = links.is_flat.then(|| self.flag(at, Flag::Test));
        self.short_circuit(at, BoolOp::And, count, &mut |this, index| {
            let link = this.link(&mut links, index, None);
            this.set(at, result, link);
            if index + 1 == count {
                result
            } else {
                this.gate(at, link_range(chain, index), result, flag)
            }
        });
        result
    }

    /// A call cannot be one link of a chain, so the rule of any link takes the chain apart.
    pub(super) fn lowers_chain(&self, chain: &ExprCompare) -> bool {
        self.on(Rule::Chain) || chain.ops.iter().any(|op| self.on(rule_of(*op)))
    }

    fn kept_chain(&mut self, chain: &'a ExprCompare) -> Option<Code<'a>> {
        let (last, earlier) = chain.comparators.split_last()?;
        let mark = self.operands([&*chain.left, &earlier[0]]);
        self.in_place(|this| {
            this.operands(&earlier[1..]);
            let code = this.last_comparator(chain.ops[earlier.len()], last);
            this.wait(last, code);
        })?;
        Some(self.patch_operands(chain, mark))
    }

    fn conjunction(&mut self, chain: &'a ExprCompare, leaf: Option<Leaf>) -> Option<Code<'a>> {
        let mut links = Links { chain, middle: None, is_flat: false };
        let mut all = vec![self.link(&mut links, 0, leaf)];
        for index in 1..chain.ops.len() {
            all.push(self.in_place(|this| this.link(&mut links, index, leaf))?);
        }
        Some(self.joined(Rule::Chain.at(chain), "{} and {}", &all).binding(Precedence::And))
    }

    pub(super) fn link(
        &mut self,
        links: &mut Links<'a>,
        index: usize,
        leaf: Option<Leaf>,
    ) -> Code<'a> {
        let chain = links.chain;
        let (at, op, right) = (Rule::Chain.at(chain), chain.ops[index], &chain.comparators[index]);
        let left = match links.middle {
            None => self.expr(&chain.left),
            Some(middle) if links.is_flat => self.save(at, "left", middle),
            // It has been read once, so it is bound.
            Some(middle) => middle.with_effect(Effect::None),
        };
        let (left, right) = self.then(left, |this| {
            if index + 1 == chain.ops.len() {
                return this.last_comparator(op, right);
            }
            let value = this.expr(right);
            match links.middle.filter(|_| links.is_flat) {
                Some(middle) => {
                    this.set(at, middle, value);
                    middle.written_at(right)
                }
                None if links.is_flat => this.save(at, "middle", value),
                None => this.evaluate_once(at, "middle", value),
            }
        });
        links.middle = Some(right);
        let range = link_range(chain, index);
        let comparison = self.compare(rule_of(op).at(range).within(at), op, left, right);
        leaf.map_or(comparison, |leaf| self.tested(range, comparison, leaf))
    }
}

pub(super) fn link_range(chain: &ExprCompare, index: usize) -> TextRange {
    let start =
        index.checked_sub(1).map_or(chain.start(), |previous| chain.comparators[previous].start());
    let end =
        if index + 1 == chain.ops.len() { chain.end() } else { chain.comparators[index].end() };
    TextRange::new(start, end)
}
