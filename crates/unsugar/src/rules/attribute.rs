//! `a.b` → `_op.getattr(a, "b")`
//!
//! `a.b = c` → `_op.setattr(a, "b", c)`
//!
//! `del a.b` → `_op.delattr(a, "b")`

use crate::code::Code;
use crate::lower::{Lowerer, Origin};
use crate::{Function, Rule};
use ruff_python_ast::ExprAttribute;
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub fn attribute(&mut self, attribute: &'a ExprAttribute) -> Code<'a> {
        if !self.on(Rule::Attribute)
            || self.runtime.is_earlier(&attribute.value)
            || self.library.is_module(&attribute.value)
        {
            return self.keep(attribute, [&*attribute.value]);
        }
        let object = self.expr(&attribute.value);
        self.operation(
            self.attribute_origin(attribute),
            Function::GetAttr,
            &[object, self.attribute_name(attribute)],
        )
    }

    pub fn set_attribute(&mut self, attribute: &'a ExprAttribute, value: Code<'a>) {
        let (at, name) = (self.attribute_origin(attribute), self.attribute_name(attribute));
        let (value, object) = self.then(value, |this| this.expr(&attribute.value));
        self.declare_static_attribute(at, attribute);
        let names = &["obj", "name", "value"];
        let call = self.operation_last_first(at, Function::SetAttr, names, &[object, name, value]);
        self.emit(call);
    }

    pub fn delete_attribute(&mut self, attribute: &'a ExprAttribute) {
        let object = self.expr(&attribute.value);
        self.emit(self.operation(
            self.attribute_origin(attribute),
            Function::DelAttr,
            &[object, self.attribute_name(attribute)],
        ));
    }

    /// The compiler mangles a private name, and would not mangle a string.
    pub(super) fn attribute_name(&self, attribute: &'a ExprAttribute) -> Code<'a> {
        self.quoted(self.mangled(attribute.attr.as_str())).written_at(&attribute.attr)
    }

    /// CPython places an attribute that spans lines on the line of its name.
    pub fn attribute_origin(&self, attribute: &ExprAttribute) -> Origin {
        let is_one_line = !self.options.source_map
            || self.layout.on_same_line(attribute.start(), attribute.end());
        Rule::Attribute.at(if is_one_line { attribute.range } else { attribute.attr.range })
    }
}
