//! `@decorator def f(): body` →
//!
//! ```python
//! def _f0():
//!     body
//! f = decorator(_op.rename(_f0, "f"))
//! ```
//!
//! The name is bound once, to what the decorators return.

use crate::code::{Code, Edit, Effect, Precedence};
use crate::lower::{ClassArguments, FrameKind, Lowerer, Mark, Origin, defaults, edit};
use crate::scope::MODULE;
use crate::{Function, Rule, Version};
use ruff_python_ast::{Decorator, StmtClassDef, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// From here, a traceback shows each decorator's call on its own line.
const CALLS_AT_DECORATOR: Version = Version(11);

impl<'a> Lowerer<'a> {
    pub fn decorated_function(&mut self, def: &'a StmtFunctionDef) {
        let header = self.layout.header(&def.body);
        let at = Rule::Decorator.at(header);
        let decorators = self.lead_decorators(&def.decorator_list);
        self.mark_line(at);
        let mark = self.operands(defaults(&def.parameters));
        let is_annotated = def.returns.is_some()
            || def.parameters.iter().any(|parameter| parameter.annotation().is_some());
        let is_seen = self.effect_since(mark) != Effect::None
            || (is_annotated && !self.scopes.postpones_annotations);
        let mut edits = self.take_edits(mark);
        // The decorators are evaluated first, which matters only if `def` evaluates anything.
        if is_seen {
            self.save_operands(at.rule);
        }
        let function = self.temporary(at, def.name.as_str());
        edits.push(edit(&def.name, function));
        edits.push(self.keyword(
            header,
            if def.is_async { "async" } else { "def" },
            &def.decorator_list,
        ));
        let body = self.function_body(def);
        self.push_definition(self.patch(header, edits), &def.body, body);
        let function = self.renamed(at, function, self.qualified(def.name.as_str()));
        self.apply(at, Code::source(def.name.range), &def.decorator_list, decorators, function);
    }

    pub fn decorated_class(&mut self, class: &'a StmtClassDef) {
        if !self.can_bind_twice(class) {
            return self.class_decorated_by_metaclass(class);
        }
        let header = self.layout.header(&class.body);
        let (at, name) = (Rule::Decorator.at(header), Code::source(class.name.range));
        let decorators = self.lead_decorators(&class.decorator_list);
        self.mark_line(at);
        let header = match self.class_arguments(class) {
            ClassArguments::Kept(mark) => {
                let mut edits = self.take_edits(mark);
                edits.push(self.keyword(header, "class", &class.decorator_list));
                self.patch(header, edits)
            }
            ClassArguments::Merged(arguments) => self.class_header(
                at.rule,
                class,
                class.decorator_list[0].expression.range(),
                &arguments,
            ),
        };
        self.save_operands(at.rule);
        let body = self.class_body(class);
        self.push_definition(header, &class.body, body);
        let undecorated = self.save(at, "class", name);
        self.line(at, "del {}", &[name]);
        self.apply(at, name, &class.decorator_list, decorators, undecorated);
    }

    /// A class takes its name from its statement, which binds that name. No program can see that
    /// if the name was unbound, in a plain namespace, and is unbound again at once.
    fn can_bind_twice(&self, class: &'a StmtClassDef) -> bool {
        let symbol = self.scopes[self.place.scope].symbol(self.mangled(class.name.as_str()));
        let may_be_bound = self.place.scope == MODULE
            && (self.scopes.namespaces.has_star_import
                || self.scopes.namespaces.has_dynamic_globals
                || self.options.cell);
        let is_only_binding =
            symbol.is_local() && symbol.bindings == 1 && !symbol.is_volatile && !self.place.in_loop;
        is_only_binding && !may_be_bound && self.frame.kind != FrameKind::CustomClass
    }

    fn class_decorated_by_metaclass(&mut self, class: &'a StmtClassDef) {
        let at = Rule::Decorator.at(self.layout.header(&class.body));
        let mark = self.lead_decorators(&class.decorator_list);
        let decorators = self.take(mark);
        let held =
            self.save(at, "decorators", self.helper(at, Function::ClassDecorators, &decorators));
        self.mark_line(at);
        let (bases, keywords) = class
            .arguments
            .as_deref()
            .map_or((0, &[][..]), |arguments| (arguments.args.len(), &arguments.keywords));
        let mut arguments = match self.class_arguments(class) {
            ClassArguments::Merged(arguments) => arguments,
            ClassArguments::Kept(mark) => {
                let mut arguments = self.take(mark);
                for (value, keyword) in arguments[bases..].iter_mut().zip(keywords) {
                    *value = match &keyword.arg {
                        Some(name) => {
                            self.template(at, "{}={}", &[Code::source(name.range), *value])
                        }
                        None => self.template(at, "**{}", &[*value]),
                    };
                }
                arguments
            }
        };
        let keywords: Vec<_> = std::iter::once(held).chain(arguments.drain(bases..)).collect();
        arguments.push(self.template(
            at,
            "**{}",
            &[self.helper(at, Function::Decorating, &keywords)],
        ));
        let header = self.class_header(
            at.rule,
            class,
            class.decorator_list[0].expression.range(),
            &arguments,
        );
        let body = self.class_body(class);
        self.push_definition(header, &class.body, body);
        self.mark_line(at);
        if self.scopes[self.scopes.of(class.range)].uses_class_cell {
            self.emit(self.helper(at, Function::Decorated, &[held]));
        }
    }

    /// Evaluates the decorators, and keeps the comments between them.
    fn lead_decorators(&mut self, decorators: &'a [Decorator]) -> Mark {
        decorators.iter().for_each(|decorator| self.lead(decorator.start()));
        let mark = self.mark();
        for decorator in decorators {
            self.mark_line(Rule::Decorator.at(&decorator.expression));
            self.operand(&decorator.expression);
        }
        mark
    }

    /// The first line of a decorated definition's code is that of its first decorator.
    fn keyword(
        &self,
        header: TextRange,
        keyword: &'static str,
        decorators: &[Decorator],
    ) -> Edit<'a> {
        let range = TextRange::at(header.start(), TextSize::of(keyword));
        edit(range, self.template(Rule::Decorator.at(&decorators[0].expression), keyword, &[]))
    }

    /// `name = first(second(value))`
    fn apply(
        &mut self,
        at: Origin,
        name: Code<'a>,
        decorators: &[Decorator],
        mark: Mark,
        mut value: Code<'a>,
    ) {
        for (index, decorator) in decorators.iter().enumerate().rev() {
            let [function] = self.take_array(mark.after(index));
            let call = if self.targets(CALLS_AT_DECORATOR) {
                Rule::Decorator.at(&decorator.expression)
            } else {
                at
            };
            value = self.shallow(self.template(
                call,
                "{}({})",
                &[self.tight(at, function, Precedence::Primary), value],
            ));
        }
        self.set(at, name, value);
    }
}
