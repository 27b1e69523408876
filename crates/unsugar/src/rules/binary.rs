//! `a + b` → `_op.add(a, b)`

use crate::code::Code;
use crate::lower::{Lowerer, edit};
use crate::{Function, Rule, Version};
use ruff_python_ast::{Expr, ExprBinOp, ExprTuple, Operator};
use unsugar_record::Arithmetic;

/// From here, the compiler turns `"%s %r" % (a, b)` into an f-string.
const FORMATS_AS_FSTRING: Version = Version(11);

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
                [self.expr(&binary.left), self.converted_in_turn(values, &conversions)]
            }
            None => self.pair(&binary.left, &binary.right),
        };
        if !self.on(Rule::Binary) {
            return self.patch(binary, [edit(&*binary.left, left), edit(&*binary.right, right)]);
        }
        self.operation(at, Function::Binary(arithmetic(binary.op)), &[left, right])
    }

    /// The values and their conversions, if `binary` compiles to an f-string.
    fn as_fstring(&self, binary: &'a ExprBinOp) -> Option<(&'a ExprTuple, Vec<&'static str>)> {
        let (Expr::StringLiteral(format), Operator::Mod, Expr::Tuple(values)) =
            (&*binary.left, binary.op, &*binary.right)
        else {
            return None;
        };
        let conversions = conversions(format.value.to_str())?;
        let is_simple =
            conversions.len() == values.len() && !values.iter().any(Expr::is_starred_expr);
        (is_simple && self.targets(FORMATS_AS_FSTRING)).then_some((values, conversions))
    }

    /// An f-string converts each value before it evaluates the next.
    fn converted_in_turn(
        &mut self,
        values: &'a ExprTuple,
        conversions: &[&'static str],
    ) -> Code<'a> {
        let last_seen = values.iter().rposition(|value| !self.is_inert(value)).unwrap_or_default();
        let mark = self.mark();
        for (index, value) in values.iter().enumerate() {
            let mut code = self.expr(value);
            if index < last_seen && !crate::lower::is_literal(value) {
                code = self.helper(
                    Rule::Binary.at(value),
                    Function::Preformat,
                    &[code, self.quoted(conversions[index])],
                );
            }
            self.wait(value, code);
        }
        self.tuple_of(values, mark).written_at(values)
    }
}

/// The conversions of a format string that has only `%s`, `%r` and `%a`, with plain widths.
fn conversions(mut format: &str) -> Option<Vec<&'static str>> {
    let mut found = Vec::new();
    while let Some((_, rest)) = format.split_once('%') {
        if let Some(rest) = rest.strip_prefix('%') {
            format = rest;
            continue;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let rest = rest.trim_start_matches(['-', '+', ' ', '#', '0']).trim_start_matches(is_digit);
        let rest =
            rest.strip_prefix('.').map_or(rest, |precision| precision.trim_start_matches(is_digit));
        found.push(["s", "r", "a"].into_iter().find(|conversion| rest.starts_with(conversion))?);
        format = &rest[1..];
    }
    Some(found)
}
