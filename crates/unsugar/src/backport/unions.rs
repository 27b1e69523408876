//! `|` between types, which came in 3.10, and between dicts, which came in 3.9.
//!
//! | Before | After |
//! |---|---|
//! | `size: int \| None` | `size: _typing.Union[int, None]` |
//! | `Number = int \| float` | `Number = _op.union(int, float)` |
//! | `isinstance(x, int \| str)` | `isinstance(x, (int, str))` |
//! | `isinstance(x, Optional[int])` | `isinstance(x, _op.classes(Optional[int]))` |
//!
//! `_op.union` tries `|` first, so it is right whatever the operands turn out to be.
//!
//! <https://docs.python.org/3/library/stdtypes.html#types-union>

use super::generic_aliases::items;
use super::guards::last_name;
use super::looks::{Look, alternatives, combined};
use super::walk::{Place, Porter, When};
use crate::Version;
use crate::layout::spans_lines;
use crate::scope::LAZY_ANNOTATIONS;
use crate::target::Syntax;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{CmpOp, Expr, ExprCall, ExprCompare, StmtAugAssign};
use ruff_text_size::{Ranged, TextRange, TextSize};

const DICT_UNIONS: Version = Version(9);
const TYPE_UNIONS: Version = Version(10);

/// Names of `typing` that became classes, each with the helper that `isinstance` can take.
const LATE_CLASSES: [(&str, Version, &str); 2] =
    [("NewType", Version(10), "NewTypeClass"), ("Union", Version(14), "UnionType")];

/// A file with all the words of one of these may hand an annotation to `isinstance`.
const ANNOTATION_READERS: [&[&str]; 6] = [
    &["__annotations__"],
    &["get_annotations"],
    &["get_args"],
    &["get_type_hints"],
    &["dataclasses", "fields"],
    &["signature", "annotation"],
];

/// Whether an earlier run has put it there.
fn is_helper(expr: &Expr) -> bool {
    expr.as_call_expr().and_then(|call| last_name(&call.func)) == Some("classes")
}

/// As `Hook[[int], str]` is, for an alias. Early releases of 3.12 take that in `|` but not in `Union`.
fn may_be_unhashable(expr: &Expr) -> bool {
    expr.as_subscript_expr().is_some_and(|it| {
        last_name(&it.value) != Some("Callable") && items(&it.slice).iter().any(Expr::is_list_expr)
    })
}

impl<'a> Porter<'a> {
    pub fn bit_or(&mut self, expr: &'a Expr) {
        let operands = alternatives(expr);
        let look = combined(operands.iter().map(|operand| self.look(operand)));
        // No Python can evaluate `"Node" | None`, and from 3.14 none has to.
        let has_text =
            self.place.when == When::Now && operands.iter().any(|it| it.is_string_literal_expr());
        let since = if has_text { LAZY_ANNOTATIONS } else { TYPE_UNIONS };
        let is_type = self.place.is_type && look != Look::Plain && self.runs_before(since);
        if is_type && !has_text && operands.iter().any(|it| may_be_unhashable(it)) {
            self.union_call(expr, Self::as_type);
        } else if is_type {
            let opening = self.name_from_typing("Union") + "[";
            self.as_list(expr, [&opening, "]"], Self::as_type);
        } else if !self.place.is_type && self.needs_helper(look) {
            let is_sure = |operand: &&'a Expr| {
                operand.is_none_literal_expr()
                    || self.qualified(operand).is_some_and(|it| it.starts_with("builtins."))
            };
            self.demands.computes_types |= look == Look::Type && operands.iter().any(is_sure);
            self.union_call(expr, Self::as_value);
        } else {
            operands.into_iter().for_each(|operand| self.visit_expr(operand));
        }
    }

    fn needs_helper(&self, look: Look) -> bool {
        match look {
            Look::Type => self.runs_before(TYPE_UNIONS),
            Look::Dict => self.runs_before(DICT_UNIONS),
            Look::Unknown => self.demands.computes_types && self.runs_before(TYPE_UNIONS),
            Look::Plain => false,
        }
    }

    /// A type that the program gets hold of, and may hand to `isinstance`.
    pub fn type_object(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Starred(_)
                if self.place.when != When::Never
                    && self.options.target >= Syntax::StarInIndex.since() =>
            {
                self.wrap(expr, ["[", "][0]"], |this| this.as_type(expr));
            }
            Expr::Starred(starred) => self.unpack(starred, |this| this.as_type(&starred.value)),
            _ if alternatives(expr).len() > 1 && self.runs_before(TYPE_UNIONS) => {
                self.union_call(expr, Self::as_type)
            }
            _ => self.as_type(expr),
        }
    }

    fn union_call(&mut self, expr: &'a Expr, operand: fn(&mut Self, &'a Expr)) {
        let call = self.helper("union") + "(";
        let operands = alternatives(expr);
        // As an argument, it would be evaluated before the `|` to its left.
        let has_effect =
            |later: &&Expr| any_over_expr(later, |it| it.is_call_expr() || it.is_named_expr());
        match expr {
            Expr::BinOp(binary) if operands[2..].iter().any(has_effect) => {
                self.wrap(expr, [&call, ")"], |this| {
                    this.union_call(&binary.left, operand);
                    this.comma_after(&binary.left);
                    operand(this, &binary.right);
                })
            }
            _ => self.as_list(expr, [&call, ")"], operand),
        }
    }

    /// Puts the operands between `brackets`, with commas for the bars.
    fn as_list(&mut self, expr: &'a Expr, brackets: [&str; 2], operand: fn(&mut Self, &'a Expr)) {
        self.wrap(expr, brackets, |this| this.operands(expr, operand));
    }

    fn operands(&mut self, expr: &'a Expr, operand: fn(&mut Self, &'a Expr)) {
        match expr.as_bin_op_expr().filter(|binary| binary.op.is_bit_or()) {
            Some(binary) => {
                // In `(a | b) | c`, the parentheses would make a tuple.
                match self.text(TextRange::new(binary.start(), binary.left.start())).is_empty() {
                    true => self.operands(&binary.left, operand),
                    false => operand(self, &binary.left),
                }
                self.comma_after(&binary.left);
                operand(self, &binary.right);
            }
            None => operand(self, expr),
        }
    }

    /// The `operator` that follows `left` and its parentheses.
    pub fn operator_after(&self, left: &Expr, operator: char) -> TextRange {
        let mut in_comment = false;
        let rest = &self.layout.source[left.end().to_usize()..];
        let offset = rest.find(|c: char| {
            in_comment = (in_comment || c == '#') && !matches!(c, '\n' | '\r');
            c == operator && !in_comment
        });
        TextRange::at(left.end() + TextSize::new(offset.unwrap_or_default() as u32), 1.into())
    }

    fn comma_after(&mut self, left: &Expr) {
        let bar = self.operator_after(left, '|');
        let before = self.text(TextRange::new(left.end(), bar.start()));
        let spaces = |text: &str, trimmed: &str| TextSize::of(text) - TextSize::of(trimmed);
        if !spans_lines(before) || before.contains(')') {
            let start = bar.start() - spaces(before, before.trim_end_matches(' '));
            return self.edits.replace(TextRange::new(start, bar.end()), ",");
        }
        // The bar leads a line, and the comma ends the one before.
        let after = &self.layout.source[bar.end().to_usize()..];
        self.edits.insert(left.end(), ",");
        self.edits.replace(bar.add_end(spaces(after, after.trim_start_matches(' '))), "");
    }

    /// `a |= b` → `a = _op.union_in_place(a, b)`
    pub fn bit_or_assignment(&mut self, assign: &'a StmtAugAssign) {
        let (target, value) = (&*assign.target, &*assign.value);
        let is_simple = !any_over_expr(target, |it| !it.is_name_expr() && !it.is_attribute_expr());
        if !is_simple
            || !self.needs_helper(combined([target, value].map(|it| self.look(it)).into_iter()))
        {
            self.visit_expr(target);
            return self.visit_expr(value);
        }
        let name = self.rendered(target, |this| this.visit_expr(target));
        let operator = self.operator_after(target, '|').add_end(1.into());
        let call = format!("= {}({name},", self.helper("union_in_place"));
        self.visit_expr(target);
        self.edits.replace(operator, call);
        match crate::code::Precedence::of(value) {
            crate::code::Precedence::Bare => {
                self.wrap(value, ["(", ")"], |this| this.bare_expr(value))
            }
            _ => self.visit_expr(value),
        }
        self.edits.insert(assign.end(), ")");
    }

    /// Walks `call`, if it is one of `isinstance` or `issubclass`.
    pub fn class_check(&mut self, call: &'a ExprCall) -> bool {
        let function = self.qualified(&call.func).unwrap_or_default();
        let ("builtins.isinstance" | "builtins.issubclass", [subject, classes], []) =
            (function.as_str(), &*call.arguments.args, &*call.arguments.keywords)
        else {
            return false;
        };
        self.visit_expr(&call.func);
        self.visit_expr(subject);
        self.class_info(classes);
        true
    }

    fn class_info(&mut self, expr: &'a Expr) {
        let is_late = |(name, since, _): &&(&str, Version, &str)| {
            self.is_typing(expr, name) && self.runs_before(*since)
        };
        if let Some((.., helper)) = LATE_CLASSES.iter().find(is_late) {
            let class = self.helper(helper);
            return self.edits.replace(expr, class);
        }

        match expr {
            Expr::Tuple(tuple) => tuple.iter().for_each(|item| self.class_info(item)),
            _ if !self.runs_before(TYPE_UNIONS) || expr.is_starred_expr() => self.visit_expr(expr),
            _ if alternatives(expr).len() > 1 => {
                self.as_list(expr, ["(", ")"], |this, item| match item {
                    Expr::NoneLiteral(_) => this.edits.insert(item.end(), ".__class__"),
                    _ => this.class_info(item),
                })
            }
            _ if self.is_made_by(expr, &["Optional", "Union"]) || self.may_be_annotation(expr) => {
                let call = self.helper("classes") + "(";
                self.wrap(expr, [&call, ")"], |this| this.visit_expr(expr));
            }
            _ => self.at(Place { is_type: false, ..self.place }, |this| this.visit_expr(expr)),
        }
    }

    fn may_be_annotation(&self, expr: &'a Expr) -> bool {
        let is_read = |words: &&[&str]| words.iter().all(|word| self.bindings.mentions(word));
        ANNOTATION_READERS.iter().any(is_read)
            && self.look(expr) == Look::Unknown
            && self.qualified(expr).is_none()
            && !is_helper(expr)
    }

    /// `origin is UnionType` → `origin == UnionType`, which stands for both kinds of union.
    pub fn union_type_comparison(&mut self, compare: &'a ExprCompare) {
        let ([op @ (CmpOp::Is | CmpOp::IsNot)], [right]) = (&*compare.ops, &*compare.comparators)
        else {
            return;
        };
        let is_class = |expr| self.qualified(expr).as_deref() == Some("types.UnionType");
        if self.runs_before(TYPE_UNIONS) && (is_class(&compare.left) || is_class(right)) {
            let start = self.operator_after(&compare.left, 'i');
            let (last, equality) = if *op == CmpOp::Is { ('s', "==") } else { ('t', "!=") };
            self.edits.replace(start.cover(self.operator_after(&compare.left, last)), equality);
        }
    }
}
