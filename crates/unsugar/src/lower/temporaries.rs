//! Fresh names, evaluate-once, and the release of temporaries.

use super::library::numbered;
use super::{Lowerer, Opening, Origin};
use crate::Rule;
use crate::check::MOST_BRACKETS;
use crate::code::{Code, Kind, Line, Role};
use crate::layout::Layout;
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;

/// Deeper calls than this are split, for the reader and for older parsers.
const MAX_GENERATED_BRACKETS: i32 = 40;

macro_rules! flags {
    ($($variant:ident $role:literal,)*) => {
        /// What a temporary that holds a bool is for.
        #[derive(Debug, Clone, Copy)]
        pub(crate) enum Flag {
            $($variant,)*
        }

        impl Flag {
            pub const ROLES: &[&str] = &[$($role,)*];

            pub fn role(self) -> &'static str {
                Self::ROLES[self as usize]
            }
        }
    };
}

flags! {
    Test "test",
    Pending "pending",
    Matched "matched",
    Any "any",
    Exhausted "exhausted",
    Completed "completed",
    Symbolic "symbolic",
    NormalExit "normal_exit",
    Looping "looping",
    Going "going",
    Returning "returning",
    Breaking "breaking",
    Continuing "continuing",
    InIf "in_if",
    InElse "in_else",
    InElif "in_elif",
}

#[derive(Default)]
pub(super) struct Temporaries<'a> {
    /// For each role, the least number that no open statement has taken.
    next: FxHashMap<&'a str, u32>,
    /// The earlier values of `next`, oldest first.
    taken: Vec<(&'a str, u32)>,
    /// Those that are bound, and not yet deleted.
    pub live: Vec<Temporary<'a>>,
    /// Names that have been given back, but are not to be taken for now.
    pub avoided: FxHashSet<&'a str>,
    /// How many generated brackets may nest in one expression.
    depth_limit: u8,
}

impl Temporaries<'_> {
    pub fn new(layout: &Layout<'_>) -> Self {
        let room = MOST_BRACKETS as i32 - 3 - layout.deepest_bracket;
        Self { depth_limit: room.clamp(0, MAX_GENERATED_BRACKETS) as u8, ..Self::default() }
    }

    pub fn checkpoint(&self) -> (usize, usize) {
        (self.taken.len(), self.live.len())
    }

    pub fn rewind(&mut self, (taken, live): (usize, usize)) {
        self.give_back(taken);
        self.live.truncate(live);
    }

    pub fn taken_count(&self) -> usize {
        self.taken.len()
    }

    /// Frees the names taken since there were `count`.
    pub fn give_back(&mut self, count: usize) {
        self.next.extend(self.taken.drain(count..).rev());
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Temporary<'a> {
    pub(super) name: Code<'a>,
    pub(super) at: Origin,
}

impl Temporary<'_> {
    pub fn is_flag(&self) -> bool {
        matches!(self.name.kind, Kind::Flag(_))
    }
}

impl<'a> Lowerer<'a> {
    /// A name like `_role0`, or in plain style `_role`, that neither the source nor an open statement uses.
    pub fn fresh_name(&mut self, role: &'a str) -> &'a str {
        // Two leading underscores would be mangled in a class.
        let mut role = role.trim_matches('_');
        if self.frame.avoids_cells {
            // No other statement that may be running uses these globals.
            role = self.concat(role, &self.frame.scope.to_string());
        }
        let mut number = self.temporaries.next.get(role).copied().unwrap_or_default();
        self.temporaries.taken.push((role, number));
        let gap = if role.ends_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
        let mut name = bumpalo::collections::String::with_capacity_in(role.len() + 4, self.arena);
        loop {
            match self.is_plain() {
                true => name.push_str(&numbered(role, number + 1)),
                false => _ = write!(name, "_{role}{gap}{number}"),
            }
            if name != self.runtime.name && !self.is_used(&name) {
                self.temporaries.next.insert(role, number + 1);
                return name.into_bump_str();
            }
            name.clear();
            number += 1;
        }
    }

    fn is_used(&self, name: &str) -> bool {
        self.scopes.uses(name)
            || self.library.has(name)
            || self.temporaries.avoided.contains(name)
            || self.options.reserved.iter().any(|other| other == name)
    }

    /// The role of a temporary that exact output calls `exact`, and plain output `plain`.
    pub fn role(&self, exact: &'a str, plain: &'a str) -> &'a str {
        if self.is_plain() { plain } else { exact }
    }

    /// The role of one that holds an operand. Plain output names it after a variable or attribute.
    pub fn role_of_operand(&self, operand: Code<'a>) -> &'a str {
        if !self.is_plain() {
            return "t";
        }
        let is_word = |text: &str| text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        let last = self.layout.source[operand.written].rsplit('.').next().unwrap_or_default();
        let last = last.trim_matches('_');
        if is_word(last) && last.starts_with(char::is_alphabetic) { last } else { "value" }
    }

    /// A variable that the caller will bind in the current block. It is deleted when the statement
    /// or the block ends.
    pub fn temporary(&mut self, at: Origin, role: &'a str) -> Code<'a> {
        let name = self.fresh_name(role);
        self.adopt(at, name)
    }

    /// The same for a name that was taken earlier.
    pub fn adopt(&mut self, at: Origin, name: &'a str) -> Code<'a> {
        self.track(at, name, Code::text)
    }

    /// A temporary that will hold a bool.
    pub fn flag(&mut self, at: Origin, flag: Flag) -> Code<'a> {
        let name = self.fresh_name(flag.role());
        self.track(at, name, Code::flag)
    }

    fn track(&mut self, at: Origin, name: &'a str, code: fn(&'a str) -> Code<'a>) -> Code<'a> {
        self.frame.temporaries.push(name);
        if self.releases_temporaries() {
            self.temporaries.live.push(Temporary { name: code(name), at });
        }
        code(name)
    }

    /// Evaluates `value` now.
    pub fn save(&mut self, at: Origin, role: &'a str, value: Code<'a>) -> Code<'a> {
        self.save_operands(at.rule);
        let temporary = self.temporary(at, role);
        self.set(at, temporary, value);
        temporary.written_at(value.written)
    }

    /// Code that can stand for `value` more than once.
    pub fn evaluate_once(&mut self, at: Origin, role: &'a str, value: Code<'a>) -> Code<'a> {
        if value.repeatable { value } else { self.save(at, role, value) }
    }

    /// `code`, or a temporary for it if more brackets around it could be too many for CPython.
    pub fn shallow(&mut self, code: Code<'a>) -> Code<'a> {
        if code.depth <= self.temporaries.depth_limit {
            return code;
        }
        code.rule()
            .map_or(code, |rule| self.save(rule.at(code.range), self.role_of_operand(code), code))
    }

    /// Lowers something in which no statement may stand, however deep it gets.
    pub fn without_depth_limit<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let limit = std::mem::replace(&mut self.temporaries.depth_limit, u8::MAX);
        let result = lower(self);
        self.temporaries.depth_limit = limit;
        result
    }

    /// Plain output deletes none, unless the file can tell when an object is released.
    pub fn releases_temporaries(&self) -> bool {
        !self.is_plain() || self.scopes.observers.lifetimes
    }

    /// The temporaries of `make`, which may never be bound, and so are not deleted.
    pub fn loose<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let live = self.live_temporaries();
        let made = make(self);
        self.disown(live);
        made
    }

    /// Runs `lower`, and frees the names that it took.
    pub fn borrowing_names<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let taken = self.temporaries.taken_count();
        let result = lower(self);
        self.temporaries.give_back(taken);
        result
    }

    pub fn live_temporaries(&self) -> usize {
        self.temporaries.live.len()
    }

    /// The temporaries made since there were `live`. The caller must delete them.
    pub fn disown(&mut self, live: usize) -> Vec<Temporary<'a>> {
        self.temporaries.live.split_off(live)
    }

    /// Deletes the temporaries made since there were `live`.
    pub fn release(&mut self, live: usize) {
        if self.live_temporaries() > live {
            let temporaries = self.disown(live);
            if !self.output.lines.last().is_some_and(Line::is_jump) {
                self.delete(&temporaries);
            }
        }
    }

    pub fn delete(&mut self, temporaries: &[Temporary<'a>]) {
        self.delete_as(Role::Release, temporaries);
    }

    pub(super) fn delete_as(&mut self, role: Role, temporaries: &[Temporary<'a>]) {
        let names: Vec<_> = temporaries.iter().map(|temporary| temporary.name).collect();
        if let Some(first) = temporaries.first() {
            self.delete_names(role, first.at, &names);
        }
    }

    pub fn delete_names(&mut self, role: Role, at: Origin, names: &[Code<'a>]) {
        let per_line = if self.on(Rule::Assignment) { 1 } else { 8 };
        for names in names.chunks(per_line) {
            self.emit_as(role, self.template(at, "del {}", &[self.list(names)]));
        }
    }

    /// Emits statements, and at once deletes the temporaries that they needed.
    pub fn step(&mut self, at: Origin, lower: impl FnOnce(&mut Self)) {
        self.save_operands(at.rule);
        let live = self.live_temporaries();
        lower(self);
        self.release(live);
    }

    /// Runs `body`, and on every way out deletes the temporaries made since there were `live`.
    pub fn holding(&mut self, live: usize, body: impl FnOnce(&mut Self)) {
        let held = self.disown(live);
        let Some(&Temporary { at, .. }) = held.first() else {
            return body(self);
        };
        self.save_operands(at.rule);
        let body = self.block(body);
        self.push_generated(None, at, Opening::Try, body);
        self.release_finally(at, body, &held);
    }

    /// Runs `body`, which holds the user's statements, with the flag `name` first set to `initial`.
    pub fn with_flag(
        &mut self,
        at: Origin,
        name: &'a str,
        initial: bool,
        body: impl FnOnce(&mut Self, Code<'a>),
    ) {
        let live = self.live_temporaries();
        let flag = self.track(at, name, Code::flag);
        self.set_flag(at, flag, initial);
        // A `break` would skip the `del`, and leave a global behind.
        if self.place.in_loop && !self.frame.is_function() {
            return self.holding(live, |this| body(this, flag));
        }
        body(self, flag);
        self.release(live);
    }
}
