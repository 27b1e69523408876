//! `def` and `class`, which are core.

use super::frame::Place;
use super::operands::Mark;
use super::{FrameKind, Lowerer, Opening, Origin, Sink, edit};
use crate::Rule;
use crate::code::{ClauseKind, Code, Line, Role, Simple};
use crate::prologue::split_docstring;
use ruff_python_ast::{
    Arguments, Decorator, Expr, Parameters, Stmt, StmtClassDef, StmtFunctionDef, TypeParams,
};
use ruff_text_size::{Ranged, TextRange};

/// In the order in which they are evaluated.
pub(crate) fn defaults(parameters: &Parameters) -> impl Iterator<Item = &Expr> {
    parameters.iter_non_variadic_params().filter_map(|parameter| parameter.default.as_deref())
}

impl<'a> Lowerer<'a> {
    pub(super) fn function(&mut self, def: &'a StmtFunctionDef) {
        self.warn_if_coroutine_stays(def);
        if (!def.decorator_list.is_empty() && self.lowers(Rule::Decorator.at(def)))
            || self.becomes_generator(def)
            || self.is_mapped(&def.name)
        {
            self.decorated_function(def);
        } else {
            let decorators = self.decorators(&def.decorator_list);
            let header = self.keep(self.layout.header(&def.body), defaults(&def.parameters));
            let body = self.function_body(def);
            self.kept_decorators(&def.decorator_list, decorators);
            self.push_definition(header, &def.body, body);
        }
        self.bind_name(def.name.as_str());
    }

    pub fn function_body(&mut self, def: &'a StmtFunctionDef) -> &'a [Line<'a>] {
        let place = self.function_place(def.range, self.qualified(def.name.as_str()));
        self.definition_body(FrameKind::Function, place, &def.body, self.becomes_generator(def))
    }

    fn definition_body(
        &mut self,
        kind: FrameKind,
        place: Place<'a>,
        body: &'a [Stmt],
        awaits_by_yield: bool,
    ) -> &'a [Line<'a>] {
        let (docstring, rest) = split_docstring(body);
        self.frame_body(kind, place, docstring, &mut |this| {
            this.frame.drops_globals = this.can_drop_globals(body);
            this.frame.awaits_by_yield = awaits_by_yield;
            this.outermost_suite(rest);
            if awaits_by_yield {
                this.ensure_yield(Rule::Await.at(this.layout.header(body)));
            }
        })
    }

    pub fn push_definition(&mut self, header: Code<'a>, source: &[Stmt], body: &'a [Line<'a>]) {
        let range = self.layout.header(source);
        self.lead(range.start());
        self.push_clause(ClauseKind::Definition, header, Some(range.end()), body);
    }

    fn decorators(&mut self, decorators: &'a [Decorator]) -> Mark {
        self.operands(decorators.iter().map(|decorator| &decorator.expression))
    }

    fn kept_decorators(&mut self, decorators: &[Decorator], mark: Mark) {
        for (decorator, edit) in decorators.iter().zip(self.take_edits(mark)) {
            let line = self.layout.line(decorator.start()).code;
            self.lead(line.start());
            self.output.lines.push(Line::Simple(Simple {
                code: self.patch(line, [edit]),
                role: Role::Plain,
                tail: Some(line.end()),
            }));
        }
    }

    pub(super) fn class(&mut self, class: &'a StmtClassDef) {
        if self.lowers_class(class) {
            self.lowered_class(class);
        } else if self.lowers_decorators_of(class) {
            self.decorated_class(class);
        } else {
            let decorators = self.decorators(&class.decorator_list);
            let range = self.layout.header(&class.body);
            let header = match self.class_arguments(class) {
                ClassArguments::Kept(mark) => self.patch_operands(range, mark),
                ClassArguments::Merged(arguments) => {
                    self.class_header(Rule::Display, class, range, &arguments)
                }
            };
            let body = self.class_body(class);
            self.kept_decorators(&class.decorator_list, decorators);
            self.push_definition(header, &class.body, body);
        }
        self.bind_name(class.name.as_str());
    }

    pub fn class_body(&mut self, class: &'a StmtClassDef) -> &'a [Line<'a>] {
        let prefix = self.concat(self.qualified(class.name.as_str()), ".");
        let place = Place { scope: self.scopes.of(class.range), prefix, in_loop: false };
        let is_plain = class.arguments.as_deref().is_none_or(Arguments::is_empty);
        self.definition_body(
            if is_plain { FrameKind::Class } else { FrameKind::CustomClass },
            place,
            &class.body,
            false,
        )
    }

    pub fn class_header(
        &self,
        rule: Rule,
        class: &StmtClassDef,
        origin: TextRange,
        arguments: &[Code<'a>],
    ) -> Code<'a> {
        let name = class
            .type_params
            .as_ref()
            .map_or(class.name.range, |parameters| class.name.range.cover(parameters.range));
        self.template(rule.at(origin), "class {}({}):", &[Code::source(name), self.list(arguments)])
    }

    pub fn class_arguments(&mut self, class: &'a StmtClassDef) -> ClassArguments<'a> {
        let mark = self.mark();
        let Some(arguments) = class.arguments.as_deref() else {
            return ClassArguments::Kept(mark);
        };
        let lower = |this: &mut Self| {
            this.operands(&arguments.args);
            this.keyword_arguments(&arguments.keywords)
        };
        if let Some(parameters) = &class.type_params {
            let place = Place { scope: self.scopes.of(parameters.range), ..self.place };
            for argument in
                arguments.args.iter().chain(arguments.keywords.iter().map(|keyword| &keyword.value))
            {
                let code =
                    self.in_place_of(place, |this| this.generic_argument(parameters, argument));
                self.wait(argument, code);
            }
        } else if self.try_arguments(arguments, lower).is_none() {
            self.operands(&arguments.args);
            let at = Rule::Display.at(arguments);
            return ClassArguments::Merged(self.with_merged_keywords(
                at,
                Code::text("None"),
                mark,
                &arguments.keywords,
            ));
        }
        ClassArguments::Kept(mark)
    }

    /// The bases and then the keywords, as the arguments of a call.
    pub fn class_argument_list(&mut self, at: Origin, class: &'a StmtClassDef) -> Vec<Code<'a>> {
        let mut arguments = match self.class_arguments(class) {
            ClassArguments::Merged(arguments) => return arguments,
            ClassArguments::Kept(mark) => self.take(mark),
        };
        for (value, keyword) in arguments[class.bases().len()..].iter_mut().zip(class.keywords()) {
            *value = match &keyword.arg {
                Some(name) => self.template(at, "{}={}", &[Code::source(name.range), *value]),
                None => self.template(at, "**{}", &[*value]),
            };
        }
        arguments
    }

    /// A base of a generic class is evaluated in the scope of the type parameters, which holds no
    /// statements. If it needs some, it becomes a function of those parameters.
    fn generic_argument(&mut self, parameters: &TypeParams, argument: &'a Expr) -> Code<'a> {
        let at = Rule::Lambda.at(argument);
        if let Expr::Starred(starred) = argument {
            let iterable = self.generic_argument(parameters, &starred.value);
            return self.patch(argument, [edit(&*starred.value, iterable)]);
        }
        if let Some(code) = self.attempt(at, |this| this.in_place(|this| this.expr(argument))) {
            return code;
        }
        if self.frame.is_class() {
            self.warn(at, "this base of a generic class can see the class around it, which a function could not");
            return Code::source(argument.range());
        }
        let names: Vec<_> =
            parameters.iter().map(|parameter| Code::source(parameter.name().range)).collect();
        let (function, names) = (self.temporary(at, "base"), self.list(&names));
        let body = self.frame_body(FrameKind::Expression, self.place, &[], &mut |this| {
            this.restructured(|this| this.deliver(at, argument, Sink::Return))
        });
        let opening = Opening::Def { is_async: false, name: function, parameters: names };
        self.push_generated(None, at, opening, body);
        self.template(at, "{}({})", &[function, names])
    }
}

pub(crate) enum ClassArguments<'a> {
    /// The bases and then the keywords' values are waiting.
    Kept(Mark),
    /// The bases, and then one `**keywords`.
    Merged(Vec<Code<'a>>),
}
