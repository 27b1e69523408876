//! `if`, `elif` and `else` whose tests may need statements, for every rule that branches.

use super::temporaries::Temporary;
use super::{Flag, Leaf, Lowerer, MAX_INDENTS, Opening, Origin, edit};
use crate::Rule;
use crate::code::{ClauseKind, Code, Line, Nesting};
use ruff_python_ast::{BoolOp, Expr, StmtIf};
use ruff_text_size::{Ranged, TextRange};

/// With more levels of `else: ... if` than this, a flag keeps the branches flat.
const MAX_LEVELS: usize = 4;

/// What each block of the source is expected to become, at most.
const INDENTS_FOR_EACH_AROUND: u16 = 5;

/// To CPython each `elif` nests, and it limits how deep.
const MAX_GENERATED_ELIFS: usize = 100;

/// The source that a branch stands for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Header {
    Generated,
    /// A header that gives only its comments and indentation.
    Replaced(TextRange),
    /// The source's `if` or `elif`.
    Kept {
        range: TextRange,
        test: TextRange,
        is_elif: bool,
    },
    /// The source's `else`.
    KeptElse(TextRange),
}

impl Header {
    fn range(self) -> Option<TextRange> {
        match self {
            Self::Generated => None,
            Self::Replaced(range) | Self::Kept { range, .. } | Self::KeptElse(range) => Some(range),
        }
    }
}

pub(crate) struct Branch<'a> {
    at: Origin,
    header: Header,
    /// The statements that the test needs, and their temporaries.
    before: &'a [Line<'a>],
    temporaries: Vec<Temporary<'a>>,
    /// Flags among those, which can wait to be deleted until after the branches.
    flags: Vec<Temporary<'a>>,
    /// `None` for `else`.
    test: Option<Code<'a>>,
    /// What runs before the temporaries are deleted.
    entry: &'a [Line<'a>],
    body: &'a [Line<'a>],
}

impl Branch<'_> {
    /// Whether what follows the branches is never reached from it.
    fn jumps(&self) -> bool {
        self.body.last().is_some_and(Line::is_jump)
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn if_statement(&mut self, stmt: &'a StmtIf) {
        let first = self.layout.header(&stmt.body);
        if stmt.elif_else_clauses.is_empty() && self.conjuncts(&stmt.test).len() > 1 {
            let tests = std::slice::from_ref(&*stmt.test);
            return self.guarded(Rule::Boolean, Header::Replaced(first), tests, &mut |this| {
                this.suite(&stmt.body)
            });
        }
        self.branches(Rule::Boolean.at(first), 1 + stmt.elif_else_clauses.len(), |this, index| {
            let (test, body) =
                match index.checked_sub(1).map(|index| &stmt.elif_else_clauses[index]) {
                    None => (Some(&*stmt.test), &stmt.body),
                    Some(clause) => (clause.test.as_ref(), &clause.body),
                };
            let range = this.layout.header(body);
            let header = match test {
                Some(test) => Header::Kept { range, test: test.range(), is_elif: index > 0 },
                None => Header::KeptElse(range),
            };
            this.branch(Rule::Boolean.at(range), header, test, |this| this.suite(body))
        });
    }

    /// The parts of `test` that can each have an `if` of their own.
    fn conjuncts(&self, test: &'a Expr) -> &'a [Expr] {
        match test {
            Expr::BoolOp(and)
                if and.op == BoolOp::And
                    && self.on(Rule::Boolean)
                    && !self.is_logic(test)
                    && and.values.len() <= MAX_LEVELS =>
            {
                &and.values
            }
            _ => std::slice::from_ref(test),
        }
    }

    /// Runs `body` if all of `tests` hold, with one `if` inside the other.
    pub fn guarded(
        &mut self,
        rule: Rule,
        header: Header,
        tests: &'a [Expr],
        body: &mut dyn FnMut(&mut Self),
    ) {
        let tests: Vec<_> = tests.iter().flat_map(|test| self.conjuncts(test)).collect();
        self.nest(rule, header, &tests, body);
    }

    fn nest(
        &mut self,
        rule: Rule,
        header: Header,
        tests: &[&'a Expr],
        body: &mut dyn FnMut(&mut Self),
    ) {
        let [test, rest @ ..] = tests else {
            return body(self);
        };
        let own = if rest.is_empty() { header } else { Header::Generated };
        self.branches(rule.at(*test), 1, |this, _| {
            this.branch(rule.at(*test), own, Some(test), |this| this.nest(rule, header, rest, body))
        });
    }

    /// Runs `body` unless `test` holds.
    pub fn unless(&mut self, at: Origin, test: &'a Expr, body: impl FnOnce(&mut Self)) {
        let holds = self.branch(at, Header::Generated, Some(test), |_| {});
        if holds.temporaries.is_empty()
            && let Some(test) = holds.test
        {
            self.output.lines.extend(holds.before);
            self.when(at, test, false, body);
            return self.delete(&holds.flags);
        }
        let fails = self.branch(at, Header::Generated, None, body);
        self.emit_levels(&[holds, fails], None);
    }

    /// A branch that the user's `test` guards, or an `else`.
    pub fn branch(
        &mut self,
        at: Origin,
        header: Header,
        test: Option<&'a Expr>,
        body: impl FnOnce(&mut Self),
    ) -> Branch<'a> {
        self.branch_with(
            at,
            header,
            |this| test.map(|test| this.condition(test, Leaf::Statement)),
            |_| {},
            body,
        )
    }

    /// A branch in which `entry` may still use the temporaries of `test`.
    pub fn branch_with(
        &mut self,
        at: Origin,
        header: Header,
        test: impl FnOnce(&mut Self) -> Option<Code<'a>>,
        entry: impl FnOnce(&mut Self),
        body: impl FnOnce(&mut Self),
    ) -> Branch<'a> {
        let (live, bound) = (self.live_temporaries(), self.names.bound_count());
        let (before, test) = self.detached(test);
        let flags_wait = self.frame.is_function() && !self.is_only_run();
        let can_wait = |temporary: &Temporary<'_>| flags_wait && temporary.is_flag();
        let (flags, temporaries) =
            self.temporaries.live[live..].iter().copied().partition(can_wait);
        self.temporaries.live.truncate(live);
        let (entry, body) = (self.block(entry), self.block(body));
        self.names.forget_bound(bound);
        Branch { at, header, before, temporaries, flags, test, entry, body }
    }

    /// Runs the first of `count` branches whose test holds.
    pub fn branches(
        &mut self,
        at: Origin,
        count: usize,
        mut branch: impl FnMut(&mut Self, usize) -> Branch<'a>,
    ) {
        self.save_operands(at.rule);
        if count == 1 {
            let only = branch(self, 0);
            return self.emit_levels(&[only], None);
        }
        // The name is taken first, since the flag outlives the statements in the branches.
        let pending = (count > MAX_LEVELS).then(|| self.fresh_name(Flag::Pending.role()));
        let branches: Vec<_> = (0..count).map(|index| branch(self, index)).collect();
        let mut levels = Vec::new();
        let mut rest = &branches[..];
        while pending.is_some() && !rest.is_empty() {
            let level;
            (level, rest) = rest.split_at(level_length(rest));
            levels.push(level);
        }
        let Some(pending) = pending.filter(|_| levels.len() > self.most_levels(at, &branches))
        else {
            return self.emit_levels(&branches, None);
        };
        if levels[..levels.len() - 1].iter().copied().flatten().all(Branch::jumps) {
            return levels.iter().for_each(|level| self.emit_levels(level, None));
        }
        self.with_flag(at, pending, true, |this, pending| {
            this.emit_levels(levels[0], Some(pending));
            for level in &levels[1..] {
                this.clause(level[0].at, Opening::IfPending(pending), |this| {
                    this.emit_levels(level, Some(pending))
                });
            }
        });
    }

    /// Output that is only run nests as deep as it can afford to, and so mostly needs no flag.
    fn most_levels(&self, at: Origin, branches: &[Branch<'a>]) -> usize {
        if !self.is_only_run() || branches.len() > MAX_GENERATED_ELIFS {
            return MAX_LEVELS;
        }
        let blocks = branches.iter().flat_map(|branch| [branch.before, branch.body]);
        let inside = blocks.map(|lines| Nesting::of(lines).indents).max().unwrap_or_default();
        let outside = INDENTS_FOR_EACH_AROUND * (self.layout.line(at.range.start()).indents + 2);
        MAX_LEVELS.max(MAX_INDENTS.saturating_sub(inside + outside).into())
    }

    fn emit_levels(&mut self, branches: &[Branch<'a>], pending: Option<Code<'a>>) {
        let (level, rest) = branches.split_at(level_length(branches));
        let mut failed: Option<&Branch<'a>> = None;
        for (index, branch) in level.iter().enumerate() {
            self.emit_branch(branch, index == 0, failed, pending);
            failed = Some(branch).filter(|it| it.test.is_some() && !it.temporaries.is_empty());
        }
        if failed.is_some() || !rest.is_empty() {
            self.clause(level[level.len() - 1].at, Opening::Else, |this| {
                failed.inspect(|failed| this.release_test(failed));
                if !rest.is_empty() {
                    this.emit_levels(rest, pending);
                }
            });
        }
        self.delete(&level[0].flags);
    }

    fn release_test(&mut self, branch: &Branch<'a>) {
        self.delete_on_line(branch.at, &branch.temporaries);
    }

    /// `failed` is the branch before it, if that one's test has temporaries.
    fn emit_branch(
        &mut self,
        branch: &Branch<'a>,
        is_first: bool,
        failed: Option<&Branch<'a>>,
        pending: Option<Code<'a>>,
    ) {
        let source = branch.header.range();
        if let Some(range) = source {
            self.lead(range.start());
        }
        self.output.lines.extend(branch.before);
        let mut body = branch.body;
        if failed.is_some()
            || pending.is_some()
            || !branch.entry.is_empty()
            || !branch.temporaries.is_empty()
        {
            body = self.block(|this| {
                failed.inspect(|failed| this.release_test(failed));
                if let Some(pending) = pending.filter(|_| branch.test.is_some() && !branch.jumps())
                {
                    this.set(branch.at, pending, Code::text("False"));
                }
                this.output.lines.extend(branch.entry);
                this.release_test(branch);
                this.output.lines.extend(branch.body);
            });
        }
        let kept = match (branch.header, branch.test) {
            (_, None) if is_first => return self.output.lines.extend(body),
            (Header::KeptElse(range), None) => Code::source(range),
            (Header::Kept { range, test: original, is_elif }, Some(test))
                if is_elif != is_first =>
            {
                self.patch(range, [edit(original, test)])
            }
            (_, test) => {
                let opening =
                    test.map_or(Opening::Else, if is_first { Opening::If } else { Opening::Elif });
                return self.push_generated(source, branch.at, opening, body);
            }
        };
        let kind = match branch.test {
            None => ClauseKind::Else,
            Some(_) if is_first => ClauseKind::If,
            Some(_) => ClauseKind::Elif,
        };
        let test = branch.test.and_then(|test| self.kept_test(test));
        self.push_test(kind, kept, test, Some(kept.range.end()), body);
    }
}

/// How many of `branches` make one `if` statement. The rest go in its `else`.
fn level_length(branches: &[Branch<'_>]) -> usize {
    let ends_before = |index: &usize| {
        let (previous, next) = (&branches[index - 1], &branches[*index]);
        let too_long = *index >= MAX_GENERATED_ELIFS && !matches!(next.header, Header::Kept { .. });
        next.test.is_some()
            && (too_long || !previous.temporaries.is_empty() || !next.before.is_empty())
    };
    (1..branches.len()).find(ends_before).unwrap_or(branches.len())
}
