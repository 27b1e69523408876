//! `[a, b]` → `_op.build_list(a, b)`
//!
//! `{k: v, **m}` → `_op.dict_update(_op.build_dict(k, v), m)`

use crate::code::{Code, Edit, Effect, Export};
use crate::layout::spans_lines;
use crate::lower::{Lowerer, Mark, Origin, edit, is_constant};
use crate::{Function, Rule, Version};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{DictItem, Expr, ExprDict, ExprSet, ExprTuple};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// With more values than this, the compiler adds each to its set or dict before it evaluates the next.
const STACK_GUIDELINE: usize = 30;

/// It builds a long dict from pieces of this many items.
const DICT_PIECE: usize = STACK_GUIDELINE / 2 + 2;

/// A set of at least this many constants is filled from a frozenset, and takes its order.
const LEAST_FROZEN: usize = 3;

/// Every set's table has this many, so smaller numbers never collide.
const LEAST_SLOTS: u8 = 8;

/// From here, a set of constants stays a set in a comprehension's first `for`.
const FIRST_ITERABLE_IS_NOT_FROZEN: Version = Version(15);

impl<'a> Lowerer<'a> {
    /// A list or a tuple.
    pub fn sequence(&mut self, expr: &'a Expr, items: &'a [Expr]) -> Code<'a> {
        if self.lowers(Rule::Display.at(expr)) {
            return self.lowered_sequence(expr, items);
        }
        let mark = self.operands(items);
        let effect = self.effect_since(mark);
        self.patch_operands(expr, mark).with_effect(effect)
    }

    pub(super) fn lowered_sequence(&mut self, expr: &'a Expr, items: &'a [Expr]) -> Code<'a> {
        let at = Rule::Display.at(expr);
        if let [Expr::Starred(only)] = items {
            // A call would word the error for a lone `*` in its own way.
            let iterable = self.expr(&only.value);
            if self.is_plain() && expr.is_tuple_expr() {
                return self.call_standard(at, "tuple", &[iterable]);
            }
            let list = self.helper(at, Function::Spread, &[iterable]);
            return if expr.is_list_expr() {
                list
            } else {
                self.helper(at, Function::BuildTuple, &[self.template(at, "*{}", &[list])])
            };
        }
        let mark = self.operands(items);
        match expr {
            Expr::Tuple(tuple) => self.built_tuple(tuple, Function::BuildTuple, mark),
            _ => {
                let effect = self.effect_since(mark);
                self.built(at, Function::BuildList, mark, []).with_effect(effect)
            }
        }
    }

    /// `tuple`, whose items wait since `mark`.
    pub(super) fn tuple_of(&mut self, tuple: &ExprTuple, mark: Mark) -> Code<'a> {
        if self.on(Rule::Display) {
            self.built_tuple(tuple, Function::BuildTuple, mark)
        } else {
            self.patch_operands(tuple, mark)
        }
    }

    pub fn built_tuple(&mut self, tuple: &ExprTuple, function: Function, mark: Mark) -> Code<'a> {
        let (at, effect) = (Rule::Display.at(tuple), self.effect_since(mark));
        if tuple.parenthesized {
            return self.built(at, function, mark, []).with_effect(effect);
        }
        let items = self.take(mark);
        self.helper(at, function, &items).with_effect(effect)
    }

    /// A call in the place of brackets. Items that stood on lines of their own stay there.
    fn built(
        &mut self,
        at: Origin,
        function: Function,
        mark: Mark,
        colons: impl IntoIterator<Item = Edit<'a>>,
    ) -> Code<'a> {
        if !spans_lines(&self.layout.source[at.range]) {
            let items = self.take(mark);
            return self.helper(at, function, &items);
        }
        let one = TextSize::from(1);
        let (open, close) =
            (TextRange::at(at.range.start(), one), TextRange::at(at.range.end() - one, one));
        let mut edits = self.take_edits(mark);
        let depth = edits.iter().map(|edit| edit.code.depth).max().unwrap_or_default();
        edits.extend(colons);
        let callee = match self.is_plain() {
            true => self.tuple_function(),
            false => self.export(at.rule.at(open), Export::Function(function)),
        };
        edits.extend([
            edit(open, self.template(at.rule.at(open), "{}(", &[callee])),
            edit(close, Code::text(")")),
        ]);
        let call = Code { depth, ..self.patch(at.range, edits) };
        if self.is_plain() { self.collection(at, function, &[call]) } else { call }
    }

    /// Makes a tuple of each key and value that wait since `mark`, in the place of the two.
    fn pair_up(&mut self, at: Origin, mark: Mark) {
        let layout = self.layout;
        let widest =
            |range| std::iter::successors(Some(range), |it| layout.parentheses(*it)).last();
        for pair in self.take_edits(mark).chunks(2) {
            let range = pair.iter().filter_map(|it| widest(it.range)).reduce(TextRange::cover);
            self.wait(range.unwrap_or_default(), self.tuple(at, &[pair[0].code, pair[1].code]));
        }
    }

    /// What an `in` searches. Plain style need not keep the order of a set there.
    pub(super) fn container(&mut self, expr: &'a Expr) -> Code<'a> {
        match expr {
            Expr::Set(set) if self.is_plain() && set.iter().all(is_constant) => {
                self.constant_set(set, Function::BuildSet, true).written_at(set)
            }
            _ => self.iterable(expr, true),
        }
    }

    /// What a `for` or an `in` goes through. There, a set of constants is a frozenset.
    pub(super) fn iterable(&mut self, expr: &'a Expr, can_stay: bool) -> Code<'a> {
        match expr {
            Expr::Set(set) if set.iter().all(is_constant) => {
                self.constant_set(set, Function::ConstantFrozenset, can_stay).written_at(set)
            }
            // Nothing gets hold of it, so plain style need not care which object it is.
            Expr::Tuple(tuple) if self.is_plain() && self.on(Rule::Display) => {
                self.lowered_sequence(expr, &tuple.elts).written_at(tuple)
            }
            _ => self.expr(expr),
        }
    }

    /// What a comprehension's first `for` goes through.
    pub(super) fn first_iterable(&mut self, expr: &'a Expr, can_stay: bool) -> Code<'a> {
        if self.targets(FIRST_ITERABLE_IS_NOT_FROZEN) {
            return self.expr(expr);
        }
        self.iterable(expr, can_stay)
    }

    fn constant_set(&mut self, set: &'a ExprSet, function: Function, can_stay: bool) -> Code<'a> {
        let nodes = self.counts().nodes;
        let mark = self.operands(set);
        let effect = self.effect_since(mark);
        // With a call among them, its items are no longer constants.
        if can_stay && !self.on(Rule::Display) && self.counts().nodes == nodes {
            return self.patch_operands(set, mark).with_effect(effect);
        }
        let is_own_slot = |item: &Expr| {
            let number = item.as_number_literal_expr().and_then(|it| it.value.as_int()?.as_u8());
            number.is_some_and(|number| number < LEAST_SLOTS)
        };
        let has_one_order = self.is_plain() && set.iter().all(is_own_slot);
        let function = if has_one_order { Function::BuildSet } else { function };
        self.built(Rule::Display.at(set), function, mark, []).with_effect(effect)
    }

    pub fn set_display(&mut self, set: &'a ExprSet) -> Code<'a> {
        if set.len() >= LEAST_FROZEN && set.iter().all(is_constant) {
            return self.constant_set(set, Function::ConstantSet, true);
        }
        let at = Rule::Display.at(set);
        let is_long = set.len() > STACK_GUIDELINE && !set.iter().all(|item| self.is_inert(item));
        let at_once =
            if is_long { 0 } else { set.iter().take_while(|item| !item.is_starred_expr()).count() };
        if at_once == set.len() {
            let mark = self.operands(set);
            return if self.on(Rule::Display) {
                self.built(at, Function::BuildSet, mark, [])
            } else {
                self.patch_operands(set, mark)
            };
        }
        if let Some(kept) = self.kept(at, |this| this.keep_in_place(at, set)) {
            return kept;
        }
        let mark = self.operands(&set.elts[..at_once]);
        let first = self.take(mark);
        set.elts[at_once..].iter().fold(
            self.helper(at, Function::BuildSet, &first),
            |so_far, item| match item {
                Expr::Starred(starred) => {
                    self.extended(at, Function::SetUpdate, so_far, [&*starred.value])
                }
                _ => self.extended(at, Function::SetAdd, so_far, [item]),
            },
        )
    }

    /// `function(so_far, *values)`, which returns the collection.
    fn extended(
        &mut self,
        at: Origin,
        function: Function,
        so_far: Code<'a>,
        values: impl IntoIterator<Item = &'a Expr>,
    ) -> Code<'a> {
        let mark = self.mark();
        self.wait(at.range, so_far);
        self.operands(values);
        let arguments = self.take(mark);
        self.grown(at, function, arguments)
    }

    /// The collection that is the first of `arguments`, once `function` has added the others.
    fn grown(&mut self, at: Origin, function: Function, mut arguments: Vec<Code<'a>>) -> Code<'a> {
        if !self.is_plain() {
            return self.shallow(self.helper(at, function, &arguments));
        }
        let is_set = matches!(function, Function::SetAdd | Function::SetUpdate);
        arguments[0] = self.evaluate_once(at, if is_set { "set" } else { "dict" }, arguments[0]);
        self.add_to(at, function, &arguments);
        arguments[0]
    }

    /// The same as a statement, for a collection that a temporary holds.
    pub(super) fn add_to(&mut self, at: Origin, function: Function, arguments: &[Code<'a>]) {
        if !self.is_plain() {
            return self.emit(self.helper(at, function, arguments));
        }
        let (collection, mut first) = (arguments[0], arguments[1]);
        let method = match function {
            Function::ListAppend => "append",
            Function::ListExtend => "extend",
            Function::SetAdd => "add",
            Function::SetUpdate => "update",
            Function::DictUpdate => {
                // `update` would take pairs too, from what the user wrote after `**`.
                if !first.written.is_empty() {
                    first = self.evaluate_once(at, "mapping", first);
                    let has_keys = self.call_standard(at, "hasattr", &[first, self.quoted("keys")]);
                    self.when(at, has_keys, false, |it| it.fail(at, "TypeError", "not a mapping"));
                }
                "update"
            }
            _ => {
                if !self.on(Rule::Subscript) && !first.commutes_with(&arguments[2]) {
                    first = self.save(at, "key", first);
                }
                return self.set_index(at, collection, first, arguments[2]);
            }
        };
        self.emit(self.method(at, collection, method, &[first]));
    }

    pub fn dict_display(&mut self, dict: &'a ExprDict) -> Code<'a> {
        let at = Rule::Display.at(dict);
        if dict.iter().all(|item| item.key.is_some()) && !self.hashes_in_turn(&dict.items) {
            let mark = self.operands(keys_and_values(&dict.items));
            if !self.on(Rule::Display) {
                return self.patch_operands(dict, mark);
            }
            let effect = if dict.is_empty() { Effect::None } else { Effect::Any };
            let layout = self.layout;
            if self.is_plain() && spans_lines(&layout.source[dict.range]) {
                self.pair_up(at, mark);
                return self.built(at, Function::BuildDict, mark, []).with_effect(effect);
            }
            let colons = dict
                .iter_keys()
                .flatten()
                .map(|key| edit(layout.find(TokenKind::Colon, key.end()), Code::text(",")));
            return self.built(at, Function::BuildDict, mark, colons).with_effect(effect);
        }
        if let Some(kept) =
            self.kept(at, |this| this.keep_in_place(at, keys_and_values(&dict.items)))
        {
            return kept;
        }
        let runs = dict.items.chunk_by(|left, right| left.key.is_some() && right.key.is_some());
        let mut so_far: Option<Code<'a>> = None;
        for piece in runs.flat_map(|run| run.chunks(DICT_PIECE)) {
            so_far = Some(match (so_far, &piece[0].key) {
                (_, None) => {
                    let so_far =
                        so_far.unwrap_or_else(|| self.helper(at, Function::BuildDict, &[]));
                    self.extended(at, Function::DictUpdate, so_far, [&piece[0].value])
                }
                (None, Some(_)) => self.dict_piece(at, piece),
                (Some(so_far), Some(_)) => {
                    let (so_far, piece) = self.then(so_far, |this| this.dict_piece(at, piece));
                    self.grown(at, Function::DictUpdate, vec![so_far, piece])
                }
            });
        }
        so_far.unwrap_or_else(|| self.helper(at, Function::BuildDict, &[]))
    }

    /// Whether a program could see that each key is hashed before the next item is evaluated.
    fn hashes_in_turn(&self, items: &'a [DictItem]) -> bool {
        2 * items.len() > STACK_GUIDELINE
            && !items.iter().all(|item| item.key.as_ref().is_some_and(is_constant))
    }

    fn dict_piece(&mut self, at: Origin, items: &'a [DictItem]) -> Code<'a> {
        if self.hashes_in_turn(items) {
            return items
                .chunks(1)
                .fold(self.helper(at, Function::BuildDict, &[]), |so_far, item| {
                    self.extended(at, Function::DictAdd, so_far, keys_and_values(item))
                });
        }
        let mark = self.operands(keys_and_values(items));
        let arguments = self.take(mark);
        self.helper(at, Function::BuildDict, &arguments)
    }
}

fn keys_and_values(items: &[DictItem]) -> impl Iterator<Item = &Expr> {
    items.iter().flat_map(|item| item.key.iter().chain([&item.value]))
}
