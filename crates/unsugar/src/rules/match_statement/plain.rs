//! The tests of sequence, mapping and class patterns in plain style, as PEP 634 describes them.
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#patterns>

use super::pattern::{Plan, Step};
use crate::Rule;
use crate::code::{Code, Precedence};
use crate::lower::{Flag, Lowerer, Opening, Origin};
use crate::scope::MODULE;
use ruff_python_ast::{CmpOp, Expr, Pattern, PatternMatchClass, PatternMatchMapping, Stmt};

/// A lone positional sub-pattern of these matches the subject itself.
const SELF_MATCHING: [&str; 11] = [
    "bool",
    "bytearray",
    "bytes",
    "dict",
    "float",
    "frozenset",
    "int",
    "list",
    "set",
    "str",
    "tuple",
];

impl<'a> Lowerer<'a> {
    /// Joins the tests that follow one another with `and`.
    pub(super) fn conjoin(&self, at: Origin, steps: &mut Vec<Step<'a>>) {
        steps.dedup_by(|next, first| {
            let (Step::Test(left), Step::Test(right)) = (first, next) else { return false };
            *left = self.template(at, "{} and {}", &[*left, *right]).binding(Precedence::And);
            true
        });
    }

    /// Not `isinstance`, which would believe a `__class__` attribute.
    fn is_of_kind(&self, at: Origin, subject: Code<'a>, kind: &'a str) -> Step<'a> {
        let class = self.call_standard(at, "type", &[subject]);
        Step::Test(self.call_standard(at, "issubclass", &[class, self.standard(kind)]))
    }

    fn classes(&self, at: Origin, names: &[&'a str]) -> Code<'a> {
        self.tuple(at, &Vec::from_iter(names.iter().map(|name| self.standard(name))))
    }

    pub(super) fn plain_sequence(
        &mut self,
        at: Origin,
        subject: Code<'a>,
        has_star: bool,
        length: usize,
        plan: &mut Plan<'a>,
    ) {
        let texts = self.classes(at, &["str", "bytes", "bytearray"]);
        let is_text = self.call_standard(at, "isinstance", &[subject, texts]);
        plan.steps.push(self.is_of_kind(at, subject, "collections.abc.Sequence"));
        plan.steps.push(Step::Test(self.opposite(at, is_text)));
        if !has_star || length > 0 {
            let op = if has_star { CmpOp::GtE } else { CmpOp::Eq };
            plan.steps.push(Step::Test(self.has_length(at, subject, op, length)));
        }
    }

    /// A sequence need not know negative indexes.
    pub(super) fn plain_item(&self, at: Origin, subject: Code<'a>, index: isize) -> Code<'a> {
        let mut key = self.number(index.abs());
        if index < 0 {
            let operands = [self.call_standard(at, "len", &[subject]), key];
            key = match self.on(Rule::Binary) {
                true => self.call_standard(at, "operator.sub", &operands),
                false => self.template(at, "{} - {}", &operands),
            };
        }
        self.index(at, subject, key)
    }

    pub(super) fn plain_mapping(
        &mut self,
        case: Origin,
        at: Origin,
        mapping: &'a PatternMatchMapping,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        plan.steps.push(self.is_of_kind(at, subject, "collections.abc.Mapping"));
        if !mapping.keys.is_empty() {
            let count = mapping.keys.len();
            plan.steps.push(Step::Test(self.has_length(at, subject, CmpOp::GtE, count)));
        }
        let mut keys = Vec::new();
        for key in &mapping.keys {
            let key = self.expr(key);
            keys.push(if key.repeatable { key } else { self.hold("key", key, plan) });
        }
        let roles = vec!["value"; keys.len()];
        let values = self.look_up_all(at, &roles, plan, |this, index, missing| {
            this.method(at, subject, "get", &[keys[index], missing])
        });
        self.match_all(case, &mapping.patterns, values, plan);
        if let Some(name) = &mapping.rest {
            let rest = self.hold("rest", self.call_standard(at, "dict", &[subject]), plan);
            self.run(plan, |this| keys.iter().for_each(|key| this.delete_index(at, rest, *key)));
            plan.captures.push((name, rest));
        }
    }

    pub(super) fn plain_class(
        &mut self,
        case: Origin,
        at: Origin,
        pattern: &'a PatternMatchClass,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let (positional, keywords) = (&pattern.arguments.patterns, &pattern.arguments.keywords);
        let mut class = self.expr(&pattern.cls);
        if !positional.is_empty() && !pattern.cls.is_name_expr() {
            class = self.hold("class", class, plan);
        }
        plan.steps.push(Step::Test(self.call_standard(at, "isinstance", &[subject, class])));

        let mut values = Vec::new();
        let (mut names, mut roles) = (Vec::new(), Vec::new());
        if positional.len() == 1 && self.is_builtin(&pattern.cls, &SELF_MATCHING) {
            values.push(subject);
        } else if positional.len() == 1 && !self.is_own_class(&pattern.cls, self.module) {
            values.push(self.lone_attribute(at, class, subject, plan));
        } else if !positional.is_empty() {
            let all = self.loose(|this| this.temporary(at, "names"));
            self.run(plan, |this| this.match_args(at, all, class, positional.len()));
            names.extend((0..positional.len()).map(|it| self.index(at, all, self.number(it))));
            roles.resize(positional.len(), "attribute");
        }
        for keyword in keywords {
            names.push(self.quoted(&keyword.attr));
            roles.push(self.role_of_operand(Code::text("").written_at(&keyword.attr)));
        }
        values.extend(self.look_up_all(at, &roles, plan, |this, index, missing| {
            this.call_standard(at, "getattr", &[subject, names[index], missing])
        }));
        let patterns = positional.iter().chain(keywords.iter().map(|keyword| &keyword.pattern));
        self.match_all(case, patterns, values, plan);
    }

    /// Sets `names` to the class's `__match_args__`, of which `count` are needed.
    fn match_args(&mut self, at: Origin, names: Code<'a>, class: Code<'a>, count: usize) {
        let arguments = [class, self.quoted("__match_args__"), self.tuple(at, &[])];
        self.set(at, names, self.call_standard(at, "getattr", &arguments));
        self.when(at, self.has_length(at, names, CmpOp::Lt, count), true, |this| {
            this.fail(at, "TypeError", "too many positional sub-patterns")
        });
    }

    /// For a class that may derive from one that matches itself.
    fn lone_attribute(
        &mut self,
        at: Origin,
        class: Code<'a>,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) -> Code<'a> {
        let missing = self.hold("missing", self.call_standard(at, "object", &[]), plan);
        let [names, value] =
            self.loose(|it| ["names", "attribute"].map(|role| it.temporary(at, role)));
        let is_builtin = self.loose(|this| this.flag(at, Flag::Test));
        self.run(plan, |this| {
            let builtins = this.classes(at, &SELF_MATCHING);
            this.set(at, is_builtin, this.call_standard(at, "issubclass", &[class, builtins]));
            let has_names = [class, this.quoted("__match_args__")];
            this.when(at, this.call_standard(at, "hasattr", &has_names), true, |this| {
                this.set(at, is_builtin, Code::text("False"))
            });
            this.when(at, is_builtin, true, |this| this.set(at, value, subject));
            this.clause(at, Opening::Else, |this| {
                this.match_args(at, names, class, 1);
                let arguments = [subject, this.index(at, names, this.number(0)), missing];
                this.set(at, value, this.call_standard(at, "getattr", &arguments));
            });
        });
        plan.steps.push(Step::Test(self.relation(at, value, CmpOp::IsNot, missing)));
        value
    }

    /// Whether `class` is defined among the module's `statements`, and so are all its bases.
    fn is_own_class(&self, class: &'a Expr, statements: &'a [Stmt]) -> bool {
        let Some(name) = class.as_name_expr() else { return false };
        let variable = self.resolve(&name.id);
        let defines =
            |stmt: &Stmt| stmt.as_class_def_stmt().is_some_and(|it| it.name.id == name.id);
        let is_only_binding =
            variable.owner == MODULE && self.scopes.symbol(variable).bindings == 1;
        statements.iter().position(defines).filter(|_| is_only_binding).is_some_and(|index| {
            let bases = statements[index].as_class_def_stmt().map_or(&[][..], |it| it.bases());
            bases.iter().all(|base| self.is_own_class(base, &statements[..index]))
        })
    }

    /// A temporary in each of the `roles`. The pattern fails at the first that is missing.
    fn look_up_all(
        &mut self,
        at: Origin,
        roles: &[&'a str],
        plan: &mut Plan<'a>,
        look_up: impl Fn(&Self, usize, Code<'a>) -> Code<'a>,
    ) -> Vec<Code<'a>> {
        if roles.is_empty() {
            return Vec::new();
        }
        let missing = self.hold("missing", self.call_standard(at, "object", &[]), plan);
        let each = roles.iter().enumerate().map(|(index, role)| {
            let value = self.hold(role, look_up(self, index, missing), plan);
            plan.steps.push(Step::Test(self.relation(at, value, CmpOp::IsNot, missing)));
            value
        });
        each.collect()
    }

    fn match_all(
        &mut self,
        case: Origin,
        patterns: impl IntoIterator<Item = &'a Pattern>,
        values: Vec<Code<'a>>,
        plan: &mut Plan<'a>,
    ) {
        for (pattern, value) in patterns.into_iter().zip(values) {
            self.pattern(case, pattern, value, plan);
        }
    }

    fn run(&mut self, plan: &mut Plan<'a>, lower: impl FnOnce(&mut Self)) {
        plan.steps.push(Step::Run(self.detached(lower).0));
    }
}
