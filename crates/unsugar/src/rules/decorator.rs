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
use crate::lower::{
    ClassArguments, FrameKind, Lowerer, Mark, Namespace, Origin, defaults, edit, is_standard,
};
use crate::scope::MODULE;
use crate::{Function, Rule, Version};
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::{Decorator, Expr, ExprName, StmtClassDef, StmtFunctionDef};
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
        let keeps_name = self.is_plain() && !self.sees_function_bound_twice(def);
        // The decorators are evaluated first, which matters only if `def` evaluates anything, or
        // binds a name that they read.
        if is_seen || (keeps_name && mentions(&def.decorator_list, &def.name)) {
            self.save_operands(at.rule);
        }
        let function = match keeps_name {
            true => Code::source(def.name.range),
            false => self.temporary(at, def.name.as_str()),
        };
        edits.push(edit(&def.name, function));
        edits.extend(self.annotation_edits(def));
        let becomes_generator = self.becomes_generator(def);
        if becomes_generator {
            let keywords = TextRange::new(header.start(), def.name.start());
            edits.push(edit(keywords, self.template(Rule::Await.at(header), "def ", &[])));
        } else if !def.decorator_list.is_empty() {
            let keyword = if def.is_async { "async" } else { "def" };
            edits.push(self.keyword(header, keyword, &def.decorator_list));
        }
        let body = self.function_body(def);
        self.push_definition(self.patch(header, edits), &def.body, body);
        let qualname = self.qualified(def.name.as_str());
        let mut function = match (keeps_name, self.frame.kind) {
            (false, _) => self.renamed(at, function, qualname),
            (true, FrameKind::ClassFunction) => self.renamed_if_seen(at, function, qualname),
            (true, _) => function,
        };
        if becomes_generator {
            let at = Rule::Await.at(header);
            function = self.without_saving(|this| this.as_coroutine_function(at, function));
        }
        self.apply(at, Code::source(def.name.range), &def.decorator_list, decorators, function);
    }

    pub fn decorated_class(&mut self, class: &'a StmtClassDef) {
        if !self.is_plain() && !self.can_bind_twice(class) {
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
        if !self.decorators_can_wait(class) {
            self.save_operands(at.rule);
        }
        let body = self.class_body(class);
        self.push_definition(header, &class.body, body);
        let mut undecorated = name;
        if !self.is_plain() {
            undecorated = self.save(at, "class", name);
            self.line(at, "del {}", &[name]);
        }
        self.apply(at, name, &class.decorator_list, decorators, undecorated);
    }

    /// Plain style reads a decorator that is a mere name late, unless the file could rebind it.
    pub(super) fn decorators_can_wait(&self, class: &'a StmtClassDef) -> bool {
        let is_steady = |name: &'a ExprName| {
            name.id != class.name.id && !self.scopes.symbol(self.resolve(&name.id)).is_volatile
        };
        let mut names = class.decorator_list.iter().map(|it| it.expression.as_name_expr());
        self.is_plain()
            && !self.scopes.observers.globals
            && names.all(|name| name.is_some_and(is_steady))
    }

    /// Whether the decorators of `class` become calls. Plain style has no way to keep its name unbound.
    pub fn lowers_decorators_of(&mut self, class: &'a StmtClassDef) -> bool {
        let lowers = !class.decorator_list.is_empty() && self.lowers(Rule::Decorator.at(class));
        if lowers && self.is_plain() && self.sees_name_bound_twice(&class.decorator_list) {
            let why = "the program could see this class bound before it is decorated";
            self.warn(Rule::Decorator.at(&class.decorator_list[0]), why);
            return false;
        }
        lowers
    }

    /// Whether the namespace, or a decorator that looks into it, notices the undecorated value.
    fn sees_name_bound_twice(&self, decorators: &[Decorator]) -> bool {
        let is_enum_marker = || ["member", "nonmember"].iter().any(|it| mentions(decorators, it));
        (self.frame.kind == FrameKind::Module && self.scopes.observers.globals)
            || self.has_prepared_namespace()
            || (self.frame.kind == FrameKind::CustomClass && is_enum_marker())
    }

    /// If a decorator fails, or reads the name, it must find what the name held before.
    fn sees_function_bound_twice(&self, def: &'a StmtFunctionDef) -> bool {
        let name = def.name.as_str();
        if self.is_mapped(name) {
            // The function would be a variable here too, and could hide another.
            let is_free = |it: &Namespace<'_>| !it.taken.contains(name) && !is_standard(name);
            return self.mangled(name) != name
                || !self.frame.namespace.as_ref().is_some_and(is_free);
        }
        if def.decorator_list.is_empty() {
            return self.has_prepared_namespace();
        }
        let symbol = self.scopes.symbol(self.resolve(name));
        let is_rebound = symbol.bindings > 1 || symbol.is_volatile;
        (is_rebound && !self.frame.is_class()) || self.sees_name_bound_twice(&def.decorator_list)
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
        let (bases, mut arguments) = (class.bases().len(), self.class_argument_list(at, class));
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
    pub(super) fn lead_decorators(&mut self, decorators: &'a [Decorator]) -> Mark {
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
    pub(super) fn apply(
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

/// Whether a variable or an attribute in `decorators` has that name.
fn mentions(decorators: &[Decorator], name: &str) -> bool {
    let is_it = |expr: &Expr| match expr {
        Expr::Name(variable) => variable.id == name,
        Expr::Attribute(attribute) => attribute.attr.id == name,
        _ => false,
    };
    decorators.iter().any(|decorator| any_over_expr(&decorator.expression, &is_it))
}
