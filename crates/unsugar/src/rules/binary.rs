//! `a + b` → `_op.add(a, b)`

use crate::code::Code;
use crate::lower::{Lowerer, edit};
use crate::{Function, Rule, Version};
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::{Expr, ExprBinOp, ExprTuple, Operator};
use unsugar_record::Arithmetic;

/// From here, the compiler turns `"%s %r" % (a, b)` into an f-string.
const FORMATS_AS_FSTRING: Version = Version(11);

/// Where its letter stands in the format string, and that letter.
type Conversion = (usize, &'static str);

pub(crate) fn arithmetic(op: Operator) -> Arithmetic {
    match op {
        Operator::Add => Arithmetic::Add,
        Operator::Sub => Arithmetic::Subtract,
        Operator::Mult => Arithmetic::Multiply,
        Operator::MatMult => Arithmetic::MatrixMultiply,
        Operator::Div => Arithmetic::TrueDivide,
        Operator::FloorDiv => Arithmetic::FloorDivide,
        Operator::Mod => Arithmetic::Remainder,
        Operator::Pow => Arithmetic::Power,
        Operator::LShift => Arithmetic::LeftShift,
        Operator::RShift => Arithmetic::RightShift,
        Operator::BitAnd => Arithmetic::And,
        Operator::BitOr => Arithmetic::Or,
        Operator::BitXor => Arithmetic::Xor,
    }
}

impl<'a> Lowerer<'a> {
    pub fn binary(&mut self, binary: &'a ExprBinOp) -> Code<'a> {
        let at = Rule::Binary.at(binary);
        let [left, right] = match self.as_fstring(binary) {
            Some((values, conversions)) => {
                if !self.on(Rule::Display)
                    && let Some(kept) =
                        self.kept(at, |this| this.keep_in_place(at, [&*binary.right]))
                {
                    return kept;
                }
                let format = match self.is_plain() {
                    true => {
                        self.for_converted(&binary.left, &conversions[..self.last_seen(values)])
                    }
                    false => self.expr(&binary.left),
                };
                [format, self.converted_in_turn(values, &conversions)]
            }
            None => self.pair(&binary.left, &binary.right),
        };
        if !self.on(Rule::Binary) {
            return self.patch(binary, [edit(&*binary.left, left), edit(&*binary.right, right)]);
        }
        self.operation(at, Function::Binary(arithmetic(binary.op)), &[left, right])
    }

    /// The values and their conversions, if `binary` compiles to an f-string.
    fn as_fstring(&self, binary: &'a ExprBinOp) -> Option<(&'a ExprTuple, Vec<Conversion>)> {
        let (Expr::StringLiteral(format), Operator::Mod, Expr::Tuple(values)) =
            (&*binary.left, binary.op, &*binary.right)
        else {
            return None;
        };
        let conversions = conversions(format.value.to_str())?;
        let is_simple =
            conversions.len() == values.len() && !values.iter().any(Expr::is_starred_expr);
        let is_seen = !self.is_plain() || self.last_seen(values) > 0;
        (is_simple && is_seen && self.targets(FORMATS_AS_FSTRING)).then_some((values, conversions))
    }

    /// The last value that could see, or change, what the earlier ones convert to.
    fn last_seen(&self, values: &'a ExprTuple) -> usize {
        let is_quiet = |value| match self.is_plain() {
            true => !any_over_expr(value, &Expr::is_call_expr),
            false => self.is_inert(value),
        };
        values.iter().rposition(|value| !is_quiet(value)).unwrap_or_default()
    }

    /// `format` with `%s` for those of its conversions that are `done` beforehand.
    fn for_converted(&mut self, format: &'a Expr, done: &[Conversion]) -> Code<'a> {
        let text = format.as_string_literal_expr().map(|format| format.value.to_str());
        let (Some(text), true) = (text, done.iter().any(|(_, letter)| *letter != "s")) else {
            return self.expr(format);
        };
        let mut text = text.to_owned();
        done.iter().for_each(|(offset, _)| text.replace_range(offset..=offset, "s"));
        self.string(&super::fstring::literal::of_value(&text))
    }

    /// An f-string converts each value before it evaluates the next.
    fn converted_in_turn(&mut self, values: &'a ExprTuple, conversions: &[Conversion]) -> Code<'a> {
        let last_seen = self.last_seen(values);
        let mark = self.mark();
        for (index, value) in values.iter().enumerate() {
            let mut code = self.expr(value);
            if index < last_seen && (self.is_plain() || !crate::lower::is_literal(value)) {
                code = self.helper(
                    Rule::Binary.at(value),
                    Function::Preformat,
                    &[code, self.quoted(conversions[index].1)],
                );
            }
            self.wait(value, code);
        }
        self.tuple_of(values, mark).written_at(values)
    }
}

/// The conversions of a format string that has only `%s`, `%r` and `%a`, with plain widths.
fn conversions(mut format: &str) -> Option<Vec<Conversion>> {
    let (mut found, length) = (Vec::new(), format.len());
    while let Some((_, rest)) = format.split_once('%') {
        if let Some(rest) = rest.strip_prefix('%') {
            format = rest;
            continue;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let rest = rest.trim_start_matches(['-', '+', ' ', '#', '0']).trim_start_matches(is_digit);
        let rest =
            rest.strip_prefix('.').map_or(rest, |precision| precision.trim_start_matches(is_digit));
        let letter = ["s", "r", "a"].into_iter().find(|letter| rest.starts_with(letter))?;
        found.push((length - rest.len(), letter));
        format = &rest[1..];
    }
    Some(found)
}
