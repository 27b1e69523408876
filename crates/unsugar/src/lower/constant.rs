//! The expressions that CPython's compiler folds into constants, each of which is one object.
//!
//! `"z" * 8` → `_op.constant(_op.mul("z", 8))`

use super::Lowerer;
use crate::code::{Code, Effect};
use crate::{Function, Rule};
use ruff_python_ast::{Expr, ExprBinOp, Number, Operator, UnaryOp};
use ruff_text_size::{Ranged, TextRange};
use std::cell::Cell;
use std::ops::RangeInclusive;

/// The compiler leaves a product, power or shift to run time if it might be larger than these.
const MOST_BITS: i128 = 128;
const MOST_CHARACTERS: usize = 4096;
const MOST_ITEMS: usize = 256;

/// CPython has one object for each of these, however it is computed.
const SMALL_INTEGERS: RangeInclusive<i128> = -5..=256;

/// As much of a constant as decides whether an operation on it is folded too.
#[derive(Clone, Copy)]
enum Value {
    Integer(i128),
    /// A float or a complex number.
    Inexact,
    Sequence {
        length: usize,
        most: usize,
    },
    Other,
}

#[derive(Default)]
pub(super) struct Constants {
    /// Whether the expression being lowered is part of a larger constant.
    is_inside: bool,
    /// The last expression found not to be constant. It saves each level of a long sum from
    /// looking for it again.
    obstacle: Cell<Option<TextRange>>,
}

/// A literal of the core, where a negative number counts as one.
pub(crate) fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::UnaryOp(unary) => unary.op == UnaryOp::USub && unary.operand.is_number_literal_expr(),
        Expr::Name(name) => name.id == "__debug__",
        _ => expr.is_literal_expr(),
    }
}

/// Whether the compiler folds `expr` into one constant.
pub(crate) fn is_constant(expr: &Expr) -> bool {
    Constants::default().value(expr).is_some()
}

impl<'a> Lowerer<'a> {
    /// `None` unless `expr`, which is no literal, is a whole constant.
    pub(super) fn folded(&mut self, expr: &'a Expr) -> Option<Code<'a>> {
        let is_compound =
            matches!(expr, Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Tuple(_) | Expr::Subscript(_));
        let is_seen = !self.is_plain() || self.scopes.observers.identities;
        if !is_compound || self.constants.is_inside || !is_seen {
            return None;
        }
        if self.constants.value(expr)?.is_always_one_object() {
            return Some(self.unfolded(expr));
        }
        if self.is_plain() {
            return Some(self.left_to_compiler(expr));
        }
        if self.only_the_model_sees() {
            // It still counts as rewritten.
            let effect = self.without_depth_limit(|this| this.unfolded(expr)).effect;
            return Some(Code::source(expr.range()).with_effect(effect));
        }
        if let Expr::Tuple(tuple) = expr
            && self.lowers(Rule::Display.at(tuple))
        {
            let mark = self.operands(tuple);
            return Some(self.built_tuple(tuple, Function::ConstantTuple, mark));
        }
        let code = self.unfolded(expr);
        if code.is_source_of(expr) {
            return Some(code);
        }
        let at = code.rule().unwrap_or(Rule::Display).at(expr);
        Some(self.helper(at, Function::Constant, &[code]).with_effect(code.effect))
    }

    /// Plain style has no way to merge a value with the module's constants.
    fn left_to_compiler(&mut self, expr: &'a Expr) -> Code<'a> {
        let mut rule = None;
        self.tentatively(|this| {
            let code = this.unfolded(expr);
            rule = (!code.is_source_of(expr)).then(|| code.rule().unwrap_or(Rule::Display));
            None::<()>
        });
        if let Some(rule) = rule {
            let why = "the compiler makes this constant one object, which `is` could tell";
            self.warn(rule.at(expr), why);
        }
        Code::source(expr.range()).with_effect(Effect::None)
    }

    /// Lowers the operations of a constant like any others.
    fn unfolded(&mut self, expr: &'a Expr) -> Code<'a> {
        self.constants.is_inside = true;
        let code = self.expr(expr);
        self.constants.is_inside = false;
        code
    }
}

impl Value {
    fn is_always_one_object(self) -> bool {
        match self {
            Self::Integer(number) => SMALL_INTEGERS.contains(&number),
            Self::Sequence { length, .. } => length == 0,
            Self::Inexact | Self::Other => false,
        }
    }
}

impl Constants {
    /// An operation on the wrong types may count as folded. It raises either way.
    fn value(&self, expr: &Expr) -> Option<Value> {
        if self.obstacle.get().is_some_and(|obstacle| expr.range().contains_range(obstacle)) {
            return None;
        }
        let value = self.evaluate(expr);
        if value.is_none() && !self.obstacle.get().is_some_and(|it| expr.range().contains_range(it))
        {
            self.obstacle.set(Some(expr.range()));
        }
        value
    }

    fn evaluate(&self, expr: &Expr) -> Option<Value> {
        let text = |length| Value::Sequence { length, most: MOST_CHARACTERS };
        Some(match expr {
            Expr::NumberLiteral(number) => match &number.value {
                Number::Int(number) => {
                    number.as_u64().map_or(Value::Other, |number| Value::Integer(number.into()))
                }
                _ => Value::Inexact,
            },
            Expr::BooleanLiteral(boolean) => Value::Integer(boolean.value.into()),
            Expr::StringLiteral(string) => text(string.value.chars().count()),
            Expr::BytesLiteral(bytes) => text(bytes.value.len()),
            Expr::UnaryOp(unary) => match (unary.op, self.value(&unary.operand)?) {
                (UnaryOp::Not, Value::Integer(number)) => Value::Integer((number == 0).into()),
                (UnaryOp::Not, _) => Value::Integer(0),
                (UnaryOp::USub, Value::Integer(number)) => integer(number.checked_neg()),
                (UnaryOp::Invert, Value::Integer(number)) => Value::Integer(!number),
                (_, operand) => operand,
            },
            Expr::BinOp(binary) => self.operation(binary)?,
            Expr::Tuple(tuple) => {
                tuple.iter().try_for_each(|item| self.value(item).map(drop))?;
                Value::Sequence { length: tuple.len(), most: MOST_ITEMS }
            }
            Expr::Subscript(subscript) => {
                self.value(&subscript.slice)?;
                self.value(&subscript.value).map(|_| Value::Other)?
            }
            _ => is_literal(expr).then_some(Value::Other)?,
        })
    }

    fn operation(&self, binary: &ExprBinOp) -> Option<Value> {
        use {Operator::*, Value::*};
        // The shorter operand goes first, so that a long one is walked only if it may matter.
        let (left, right) = if binary.left.range().len() < binary.right.range().len() {
            (self.value(&binary.left)?, self.value(&binary.right)?)
        } else {
            let right = self.value(&binary.right)?;
            (self.value(&binary.left)?, right)
        };
        match (left, binary.op, right) {
            (Integer(left), op, Integer(right)) => integer_operation(left, op, right),
            (Sequence { length, most }, Add, Sequence { length: more, .. }) => {
                Some(Sequence { length: length + more, most })
            }
            (Sequence { length, most }, Mult, Integer(times))
            | (Integer(times), Mult, Sequence { length, most }) => {
                let length = length.checked_mul(times.try_into().ok()?)?;
                (length <= most).then_some(Sequence { length, most })
            }
            (Sequence { .. }, ..) => None,
            (Inexact, ..) | (.., Inexact) | (_, Div, _) => Some(Inexact),
            (_, Mult | Pow | LShift | Mod, _) => None,
            _ => Some(Other),
        }
    }
}

fn integer(number: Option<i128>) -> Value {
    number.map_or(Value::Other, Value::Integer)
}

fn integer_operation(left: i128, op: Operator, right: i128) -> Option<Value> {
    let bits = |number: i128| i128::from(u128::BITS - number.unsigned_abs().leading_zeros());
    let fits = |size: i128| (left == 0 || right == 0 || size <= MOST_BITS).then_some(());
    let count = || u32::try_from(right).ok();
    let floor =
        |quotient: i128| quotient - i128::from(left % right != 0 && (left < 0) != (right < 0));
    Some(integer(match op {
        Operator::Add => left.checked_add(right),
        Operator::Sub => left.checked_sub(right),
        Operator::Mult => fits(bits(left) + bits(right)).map(|()| left.checked_mul(right))?,
        Operator::Div => return (right != 0).then_some(Value::Inexact),
        Operator::FloorDiv => Some(floor(left.checked_div(right)?)),
        Operator::Mod => {
            Some(left.wrapping_sub(floor(left.checked_div(right)?).wrapping_mul(right)))
        }
        Operator::Pow if right < 0 => return Some(Value::Inexact),
        Operator::Pow => {
            fits(bits(left).saturating_mul(right))?;
            left.checked_pow(count()?)
        }
        Operator::LShift => {
            fits(bits(left).saturating_add(right))?;
            2_i128.checked_pow(count()?).and_then(|factor| left.checked_mul(factor))
        }
        Operator::RShift => Some(left >> count()?.min(i128::BITS - 1)),
        Operator::BitAnd => Some(left & right),
        Operator::BitOr => Some(left | right),
        Operator::BitXor => Some(left ^ right),
        Operator::MatMult => return None,
    }))
}
