//! The patterns of `match`: what they capture, and which cases they leave unreachable.

use super::Checker;
use super::expressions::MOST_TARGETS_BEFORE_STAR;
use ruff_python_ast::{self as ast, Expr, Identifier, Number, Operator, Pattern};
use ruff_python_ast::{UnaryOp, visitor::Visitor};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

type Captures<'a> = BTreeMap<&'a str, &'a Identifier>;

impl<'a> Checker<'a> {
    pub(super) fn match_statement(&mut self, statement: &'a ast::StmtMatch) {
        self.expression(&statement.subject);
        for (index, case) in statement.cases.iter().enumerate() {
            let may_be_irrefutable = case.guard.is_some() || index + 1 == statement.cases.len();
            self.pattern(&case.pattern, may_be_irrefutable, &mut Captures::new());
            if let Some(guard) = &case.guard {
                self.expression(guard);
            }
            self.visit_body(&case.body);
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern, may_be_irrefutable: bool, seen: &mut Captures<'a>) {
        match pattern {
            Pattern::MatchValue(value) => self.pattern_value(&value.value),
            Pattern::MatchSingleton(_) => {}
            Pattern::MatchSequence(sequence) => self.sequence_pattern(sequence, seen),
            Pattern::MatchMapping(mapping) => self.mapping_pattern(mapping, seen),
            Pattern::MatchClass(class) => self.class_pattern(class, seen),
            Pattern::MatchStar(star) => self.capture(star.name.as_ref(), seen),
            Pattern::MatchAs(alias) => {
                match (&alias.pattern, &alias.name) {
                    (Some(inner), _) => self.pattern(inner, may_be_irrefutable, seen),
                    _ if may_be_irrefutable => {}
                    (_, Some(name)) => self.reject(
                        name,
                        format!("name capture '{name}' makes remaining patterns unreachable"),
                    ),
                    _ => self.reject(alias, "wildcard makes remaining patterns unreachable"),
                }
                self.capture(alias.name.as_ref(), seen);
            }
            Pattern::MatchOr(or) => {
                let mut first: Option<Captures> = None;
                for (index, alternative) in or.patterns.iter().enumerate() {
                    let mut own = Captures::new();
                    let is_last = index + 1 == or.patterns.len();
                    self.pattern(alternative, may_be_irrefutable && is_last, &mut own);
                    if (first.as_ref()).is_some_and(|first| !first.keys().eq(own.keys())) {
                        self.reject(alternative, "alternative patterns bind different names");
                    }
                    first.get_or_insert(own);
                }
                for name in first.into_iter().flat_map(Captures::into_values) {
                    self.capture(Some(name), seen);
                }
            }
        }
    }

    fn capture(&mut self, name: Option<&'a Identifier>, seen: &mut Captures<'a>) {
        let Some(name) = name else { return };
        self.check_assignable(name);
        if name.as_str() == "_" {
            self.reject(name, "cannot use '_' as a target");
        } else if seen.insert(name, name).is_some() {
            let message = format!("multiple assignments to name '{name}' in pattern");
            self.reject(name, message);
        }
    }

    fn pattern_value(&mut self, value: &'a Expr) {
        if value.is_f_string_expr() || value.is_t_string_expr() {
            let message = "patterns may only match literals and attribute lookups";
            self.reject(value, message);
        }
        self.expression(value);
    }

    fn sequence_pattern(
        &mut self,
        sequence: &'a ast::PatternMatchSequence,
        seen: &mut Captures<'a>,
    ) {
        let mut has_star = false;
        for (index, item) in sequence.patterns.iter().enumerate() {
            if let Pattern::MatchStar(star) = item {
                if has_star {
                    self.reject(star, "multiple starred names in sequence pattern");
                } else if star.name.is_some() && index > MOST_TARGETS_BEFORE_STAR {
                    self.reject(star, "too many expressions in star-unpacking sequence pattern");
                }
                has_star = true;
            }
            self.pattern(item, true, seen);
        }
    }

    fn mapping_pattern(&mut self, mapping: &'a ast::PatternMatchMapping, seen: &mut Captures<'a>) {
        let mut keys = FxHashSet::default();
        for key in &mapping.keys {
            self.pattern_value(key);
            if Key::of(key).is_some_and(|key| !keys.insert(key)) {
                self.reject(key, "mapping pattern checks duplicate key");
            }
        }
        for value in &mapping.patterns {
            self.pattern(value, true, seen);
        }
        self.capture(mapping.rest.as_ref(), seen);
    }

    fn class_pattern(&mut self, class: &'a ast::PatternMatchClass, seen: &mut Captures<'a>) {
        self.expression(&class.cls);
        for positional in &class.arguments.patterns {
            self.pattern(positional, true, seen);
        }
        let mut attributes = FxHashSet::default();
        for ast::PatternKeyword { attr, pattern, .. } in &class.arguments.keywords {
            self.check_assignable(attr);
            if !attributes.insert(attr.as_str()) {
                let message = format!("attribute name repeated in class pattern: {attr}");
                self.reject(attr, message);
            }
            self.pattern(pattern, true, seen);
        }
    }
}

/// A literal key. Two are equal only if Python's `==` says so: `1`, `1.0` and `True` are one key.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    None,
    Text(&'a str),
    Bytes(Vec<u8>),
    /// The bits of the real and the imaginary part.
    Number(u64, u64),
    /// An integer that a float cannot hold, and whether it is negative.
    Large(&'a ast::Int, bool),
}

impl<'a> Key<'a> {
    fn of(key: &'a Expr) -> Option<Self> {
        Some(match key {
            Expr::NoneLiteral(_) => Self::None,
            // Every lone surrogate decodes to the replacement character.
            Expr::StringLiteral(text) => Self::Text(
                Some(text.value.to_str())
                    .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))?,
            ),
            Expr::BytesLiteral(bytes) => Self::Bytes(bytes.value.bytes().collect()),
            _ => match complex_value(key) {
                // Adding zero turns -0.0 into 0.0.
                Some((real, imag)) => Self::Number((real + 0.0).to_bits(), (imag + 0.0).to_bits()),
                None => {
                    let magnitude = key.as_unary_op_expr().map_or(key, |it| &it.operand);
                    let integer = magnitude.as_number_literal_expr()?.value.as_int()?;
                    Self::Large(integer, key.is_unary_op_expr())
                }
            },
        })
    }
}

fn complex_value(number: &Expr) -> Option<(f64, f64)> {
    match number {
        Expr::BooleanLiteral(boolean) => Some((f64::from(u8::from(boolean.value)), 0.0)),
        Expr::NumberLiteral(literal) => match &literal.value {
            Number::Int(integer) => (integer.as_u64())
                .filter(|value| *value <= 1 << f64::MANTISSA_DIGITS)
                .map(|value| (value as f64, 0.0)),
            Number::Float(real) => Some((*real, 0.0)),
            Number::Complex { real, imag } => Some((*real, *imag)),
        },
        Expr::UnaryOp(negated) if negated.op == UnaryOp::USub => {
            complex_value(&negated.operand).map(|(real, imag)| (-real, -imag))
        }
        Expr::BinOp(sum) => {
            let ((real, _), (_, imag)) = (complex_value(&sum.left)?, complex_value(&sum.right)?);
            Some((real, if sum.op == Operator::Sub { -imag } else { imag }))
        }
        _ => None,
    }
}
