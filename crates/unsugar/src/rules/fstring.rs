//! `f"a{b!r:>5}"` → `_op.build_string("a", _op.format(b, ">5", "r"))`
//!
//! `t"a{b}"` → `_op.build_template("a", _op.interpolation(b, "b", None, ""))`

pub(super) mod literal;

use crate::code::{Code, Effect};
use crate::lower::Lowerer;
use crate::{Function, Rule, Version};
use ruff_python_ast::{
    AnyStringFlags, Expr, ExprFString, ExprTString, FStringPart, InterpolatedElement as Field,
    InterpolatedStringElement as Element, InterpolatedStringElements as Elements,
};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// Before this, a field cannot hold the quotes of the string around it.
const QUOTES_NEST: Version = Version(12);

/// From here, `!r` is applied before the fields of the format spec are evaluated.
const CONVERTS_FIRST: Version = Version(13);

/// Every field, those in format specs too, in the order of evaluation.
fn fields<'a>(elements: impl Iterator<Item = &'a Element>, found: &mut Vec<&'a Field>) {
    for field in elements.filter_map(Element::as_interpolation) {
        found.push(field);
        field.format_spec.iter().for_each(|spec| fields(spec.elements.iter(), found));
    }
}

/// `{x=}` means `{x=!r}`, unless it has a format spec.
fn conversion(field: &Field) -> Option<&'static str> {
    match field.conversion.to_char() {
        Some('s') => Some("s"),
        Some('a') => Some("a"),
        Some(_) => Some("r"),
        None => (field.debug_text.is_some() && field.format_spec.is_none()).then_some("r"),
    }
}

impl<'a> Lowerer<'a> {
    pub fn fstring(&mut self, string: &'a ExprFString) -> Code<'a> {
        if let Some(kept) = self.kept_string(string.range, string.value.elements(), false) {
            return kept;
        }
        let mark = self.mark();
        for part in &string.value {
            match part {
                FStringPart::Literal(text) if text.is_empty() => {}
                FStringPart::Literal(text) => {
                    self.wait(text, Code::source(text.range).with_effect(Effect::None))
                }
                FStringPart::FString(part) => {
                    self.parts(&part.elements, part.flags.into(), false, Self::formatted)
                }
            }
        }
        let parts = self.take(mark);
        // A field alone may give a subclass of `str`. Text alone must not become a docstring.
        match parts[..] {
            [field] if string.value.elements().any(Element::is_interpolation) => field,
            _ => self.helper(Rule::Fstring.at(string), Function::BuildString, &parts),
        }
    }

    pub fn tstring(&mut self, string: &'a ExprTString) -> Code<'a> {
        if let Some(kept) = self.kept_string(string.range, string.value.elements(), true) {
            return kept;
        }
        let mark = self.mark();
        for part in &string.value {
            self.parts(&part.elements, part.flags.into(), false, Self::interpolation);
        }
        let parts = self.take(mark);
        self.helper(Rule::Fstring.at(string), Function::BuildTemplate, &parts)
    }

    fn kept_string(
        &mut self,
        range: TextRange,
        elements: impl Iterator<Item = &'a Element>,
        is_template: bool,
    ) -> Option<Code<'a>> {
        self.kept(Rule::Fstring.at(range), |this| {
            let mut all = Vec::new();
            fields(elements, &mut all);
            let strings = this.counts().strings;
            let mark =
                this.in_place(|this| this.operands(all.iter().map(|field| &*field.expression)))?;
            let edits = this.take_edits(mark);
            // The program can read the text of `{x=}`, and of every field of a t-string.
            let shows_change = (all.iter().zip(&edits)).any(|(field, edit)| {
                (is_template || field.debug_text.is_some()) && !edit.code.is_source_of(edit.range)
            });
            let has_new_quotes = this.counts().strings > strings && !this.targets(QUOTES_NEST);
            (!shows_change && !has_new_quotes).then(|| this.patch(range, edits))
        })
    }

    /// Adds the text and the fields of `elements` to the operands that wait.
    fn parts(
        &mut self,
        elements: &'a Elements,
        flags: AnyStringFlags,
        in_spec: bool,
        lower: fn(&mut Self, &'a Field, AnyStringFlags) -> Code<'a>,
    ) {
        for element in elements {
            match element {
                Element::Literal(text) if text.value.is_empty() => {}
                Element::Literal(text) => {
                    self.wait(
                        text,
                        self.string(&literal::plain(
                            &self.layout.source[text.range],
                            flags,
                            in_spec,
                        )),
                    );
                }
                Element::Interpolation(field) => {
                    if let Some(text) = &field.debug_text {
                        let range = TextRange::at(
                            field.start() + TextSize::from(1),
                            TextSize::of(text.as_str()),
                        );
                        self.wait(
                            field,
                            self.string(&literal::quote(&self.layout.without_comments(range))),
                        );
                    }
                    let code = lower(self, field, flags);
                    self.wait(field, code);
                }
            }
        }
    }

    fn formatted(&mut self, field: &'a Field, flags: AnyStringFlags) -> Code<'a> {
        let at = Rule::Fstring.at(field);
        let mut value = self.expr(&field.expression);
        let mut conversion = conversion(field).map(|conversion| self.quoted(conversion));
        let has_fields = field
            .format_spec
            .as_ref()
            .is_some_and(|spec| spec.elements.interpolations().next().is_some());
        let converts_first = match has_fields {
            true => self.targets(CONVERTS_FIRST),
            false => self.is_plain(),
        };
        if let Some(conversion) = conversion.take_if(|_| converts_first) {
            value = self.helper(at, Function::Convert, &[value, conversion]);
        }
        match (self.then(value, |this| this.spec(field, flags)), conversion) {
            ((value, None), None) => self.operation(at, Function::Format, &[value]),
            ((value, Some(spec)), None) => self.operation(at, Function::Format, &[value, spec]),
            ((value, Some(spec)), Some(conversion)) if self.is_plain() => {
                let value = self.evaluate_once(at, "value", value);
                let spec = self.save(at, "spec", spec);
                let value = self.helper(at, Function::Convert, &[value, conversion]);
                self.operation(at, Function::Format, &[value, spec])
            }
            ((value, spec), Some(conversion)) => self.operation(
                at,
                Function::Format,
                &[value, spec.unwrap_or(self.quoted("")), conversion],
            ),
        }
    }

    fn spec(&mut self, field: &'a Field, flags: AnyStringFlags) -> Option<Code<'a>> {
        let mark = self.mark();
        self.parts(&field.format_spec.as_ref()?.elements, flags, true, Self::formatted);
        match &self.take(mark)[..] {
            [] => None,
            [only] => Some(*only),
            parts => Some(self.helper(Rule::Fstring.at(field), Function::BuildString, parts)),
        }
    }

    fn interpolation(&mut self, field: &'a Field, flags: AnyStringFlags) -> Code<'a> {
        let value = self.expr(&field.expression);
        let (value, spec) = self.then(value, |this| this.spec(field, flags));
        let text = self.string(&literal::quote(&self.expression_text(field, &field.expression)));
        let conversion =
            conversion(field).map_or(Code::text("None"), |conversion| self.quoted(conversion));
        self.helper(
            Rule::Fstring.at(field),
            Function::Interpolation,
            &[value, text, conversion, spec.unwrap_or(self.quoted(""))],
        )
    }

    /// From the brace to the first mark after the expression.
    fn expression_text(&self, field: &Field, expression: &Expr) -> String {
        let after = self.layout.without_comments(TextRange::new(expression.end(), field.end()));
        let closing = after.split(['!', ':', '=', '}']).next().unwrap_or_default();
        self.layout
            .without_comments(TextRange::new(field.start() + TextSize::from(1), expression.end()))
            + closing
    }
}
