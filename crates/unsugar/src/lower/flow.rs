//! What `finally`, `break` and `if` share. They rewrite a statement's lowered lines, and not its
//! source, since every other rule writes their sugar too.

use super::{Flag, Lowerer, Origin};
use crate::Rule;
use crate::code::{Clause, ClauseKind, Code, Jump, Line, Role, Simple};
use ruff_text_size::TextRange;

/// Some of `return`, `break` and `continue`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Jumps(u8);

impl Jumps {
    pub const LOOP: Self = Self(1 << Jump::Break as u8 | 1 << Jump::Continue as u8);
    pub const ALL: Self = Self(Self::LOOP.0 | 1 << Jump::Return as u8);

    pub fn has(self, jump: Jump) -> bool {
        self.0 & 1 << jump as u8 != 0
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// Those that would leave `clause` from its block.
    fn inside(self, clause: &Clause<'_>) -> Self {
        match clause.kind {
            ClauseKind::Definition | ClauseKind::Untouched => Self(0),
            ClauseKind::Loop => Self(self.0 & !Self::LOOP.0),
            _ => self,
        }
    }

    /// Those that leave `lines`.
    pub fn out_of(self, lines: &[Line<'_>]) -> Self {
        let each = lines.iter().filter(|_| self.any()).map(|line| match line {
            Line::Simple(Simple { role: Role::Jump(jump), .. }) => self.0 & 1 << *jump as u8,
            Line::Clause(clause) => self.inside(clause).out_of(clause.body).0,
            _ => 0,
        });
        Self(each.fold(0, |all, one| all | one))
    }

    /// Whether one of them in `lines` does more than a flag can: in a `finally` it swallows an
    /// exception, and on its way through one it is called off if that raises and `is_caught`.
    pub fn meet_cleanup(self, lines: &[Line<'_>], is_caught: bool) -> bool {
        statements(lines).filter(|statement| self.out_of(statement).any()).any(|statement| {
            let has_handlers = clauses(statement).any(|clause| clause.kind == ClauseKind::Except);
            clauses(statement).any(|clause| match clause.kind {
                ClauseKind::Finally => is_caught || self.out_of(clause.body).any(),
                ClauseKind::With(items) => {
                    is_caught || items > 1 || self.meet_cleanup(clause.body, true)
                }
                ClauseKind::Try => self.meet_cleanup(clause.body, is_caught || has_handlers),
                _ => self.inside(clause).meet_cleanup(clause.body, is_caught),
            })
        })
    }
}

/// The lines of each statement, with the comments above it.
fn statements<'l, 'a>(mut lines: &'l [Line<'a>]) -> impl Iterator<Item = &'l [Line<'a>]> {
    use ClauseKind::{Case, Elif, Else, Except, Finally, TryElse};
    let goes_on = |line: &Line<'_>| {
        matches!(
            line,
            Line::Clause(Clause { kind: Elif | Else | Except | TryElse | Finally | Case, .. })
        )
    };
    std::iter::from_fn(move || {
        let mut code = lines.iter().enumerate().filter(|(_, line)| !matches!(line, Line::Lead(_)));
        let first = code.next();
        let last = code.take_while(|(_, line)| goes_on(line)).last().or(first);
        let statement;
        (statement, lines) = lines.split_at(last.map_or(lines.len(), |(index, _)| index + 1));
        (!statement.is_empty()).then_some(statement)
    })
}

pub(crate) fn clauses<'a>(lines: &[Line<'a>]) -> impl DoubleEndedIterator<Item = &'a Clause<'a>> {
    lines.iter().filter_map(|line| match line {
        Line::Clause(clause) => Some(*clause),
        _ => None,
    })
}

/// How jumps become flags.
pub(crate) struct Deferral<'d, 'a> {
    pub at: Origin,
    /// [`Jumps::LOOP`] or [`Jumps::ALL`].
    pub jumps: Jumps,
    /// It is true until one of them is taken.
    pub going: Code<'a>,
    /// Emits whatever else is to be remembered of a jump.
    pub remember: &'d dyn Fn(&mut Lowerer<'a>, Jump, Code<'a>),
}

impl<'a> Lowerer<'a> {
    pub fn restructures(&self) -> bool {
        self.on(Rule::Finally) || self.unravels_loops()
    }

    /// A `break` under an `if` would leave only the `while` that stands for that.
    pub fn unravels_loops(&self) -> bool {
        self.on(Rule::Break) || self.on(Rule::If)
    }

    /// Runs `lower`, and applies the three rules to what it emits.
    pub fn restructured(&mut self, lower: impl FnOnce(&mut Self)) {
        if !self.restructures() {
            return lower(self);
        }
        let (before, taken) = (self.frame.checkpoint(), self.temporaries.taken_count());
        let (mut lines, ()) = self.detached(lower);
        self.temporaries.avoided = self.frame.temporaries_since(before).collect();
        let before = self.frame.checkpoint();
        if self.on(Rule::Finally) {
            lines = self.inside_out(lines, &mut Self::without_finally);
        }
        if self.unravels_loops() {
            lines = self.inside_out(lines, &mut Self::without_jumps);
        }
        if self.on(Rule::If) {
            let mut flags = Default::default();
            lines = self.inside_out(lines, &mut |this, lines| this.without_if(lines, &mut flags));
        }
        self.extend(lines);
        if self.releases_temporaries() && !self.frame.is_function() {
            let at = Rule::Assignment
                .at(clauses(lines).next().map_or(TextRange::default(), |it| it.header.range));
            let flags: Vec<_> = self.frame.temporaries_since(before).map(Code::text).collect();
            flags.iter().for_each(|flag| self.set(at, *flag, Code::text("None")));
            self.delete_names(Role::Release, at, &flags);
        }
        self.temporaries.avoided.clear();
        self.temporaries.give_back(taken);
    }

    /// What `rewrite` emits for each statement, once the statements inside it have been rewritten.
    fn inside_out(
        &mut self,
        lines: &'a [Line<'a>],
        rewrite: &mut dyn FnMut(&mut Self, &'a [Line<'a>]),
    ) -> &'a [Line<'a>] {
        let each = |this: &mut Self| {
            for statement in statements(lines) {
                let leads = statement.iter().take_while(|line| matches!(line, Line::Lead(_)));
                let (leads, statement) = statement.split_at(leads.count());
                this.extend(leads);
                if clauses(statement).all(|clause| !Jumps::ALL.inside(clause).any()) {
                    this.extend(statement);
                    continue;
                }
                let (statement, ()) = this.detached(|this| {
                    this.with_blocks(statement, |this, clause| {
                        let body = this.inside_out(clause.body, rewrite);
                        this.extend(body);
                    })
                });
                rewrite(this, statement);
            }
        };
        self.detached(each).0
    }

    /// Emits `statement` again, with what `block` emits in each clause.
    pub fn with_blocks(
        &mut self,
        statement: &[Line<'a>],
        mut block: impl FnMut(&mut Self, &'a Clause<'a>),
    ) {
        for line in statement {
            match line {
                Line::Clause(clause) => {
                    let (body, ()) = self.detached(|this| block(this, clause));
                    self.push_test(clause.kind, clause.header, clause.test, clause.colon, body);
                }
                _ => self.extend(&[*line]),
            }
        }
    }

    /// A flag that lives as long as the outermost statement.
    pub fn flow_flag(&mut self, at: Origin, flag: Flag) -> Code<'a> {
        self.loose(|this| this.flag(at, flag))
    }

    pub fn set_flag(&mut self, at: Origin, flag: Code<'a>, value: bool) {
        self.set(at, flag, Code::text(if value { "True" } else { "False" }));
    }

    /// Emits `lines` so that, in place of a jump, all that follows it is skipped.
    pub fn defer(&mut self, lines: &[Line<'a>], how: &Deferral<'_, 'a>) {
        self.defer_within(lines, how, how.jumps);
    }

    /// `jumps` are fewer than those of `how` within an inner loop, which a `break` leaves.
    fn defer_within(&mut self, lines: &[Line<'a>], how: &Deferral<'_, 'a>, jumps: Jumps) {
        let all: Vec<_> = statements(lines).collect();
        for (index, run) in all.split_inclusive(|it| jumps.out_of(it).any()).enumerate() {
            let emit = |this: &mut Self| run.iter().for_each(|it| this.defer_one(it, how, jumps));
            match index > 0 && jumps == how.jumps {
                true => self.when(how.at, how.going, true, emit),
                false => emit(self),
            }
        }
    }

    fn defer_one(&mut self, statement: &[Line<'a>], how: &Deferral<'_, 'a>, jumps: Jumps) {
        let (at, in_loop) = (how.at, jumps != how.jumps);
        if !jumps.out_of(statement).any() {
            return self.extend(statement);
        }
        if let [leads @ .., Line::Simple(Simple { role: Role::Jump(jump), code, .. })] = statement {
            self.extend(leads);
            (how.remember)(self, *jump, *code);
            self.set_flag(at.rule.at(code.range), how.going, false);
            if in_loop {
                self.jump(at, Jump::Break, None);
            }
            return;
        }
        self.with_blocks(statement, |this, clause| {
            let emit = |this: &mut Self| this.defer_within(clause.body, how, jumps.inside(clause));
            match clause.kind == ClauseKind::TryElse && !in_loop {
                true => this.when(at, how.going, true, emit),
                false => emit(this),
            }
        });
        if in_loop && clauses(statement).any(|clause| clause.kind == ClauseKind::Loop) {
            self.when(at, how.going, false, |this| this.jump(at, Jump::Break, None));
        }
    }
}
