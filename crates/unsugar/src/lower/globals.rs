//! Code outside any function that looks at the module's globals, where its temporaries are too.

use super::{FrameKind, Lowerer};
use crate::code::Code;
use crate::rule::Group;
use crate::scope::{self, Introspection, MODULE};
use crate::{Function, Rule, RuleSet};
use ruff_python_ast::{Expr, ExprCall, StmtFor};

impl<'a> Lowerer<'a> {
    /// `list(globals())` → `list(_op.visible(globals(), "_loop0"))`
    pub(super) fn visible_globals(&mut self, globals: Code<'a>) -> Code<'a> {
        self.hiding_temporaries(Function::Visible, globals)
    }

    /// `f(globals())` → `_op.setting_aside(f, "_loop0")(globals())`, if a temporary may be bound.
    pub(super) fn given_globals(&mut self, function: Code<'a>) -> Code<'a> {
        match self.temporaries.taken_count() {
            0 => function,
            _ => self.hiding_temporaries(Function::SettingAside, function),
        }
    }

    fn hiding_temporaries(&mut self, helper: Function, value: Code<'a>) -> Code<'a> {
        if self.is_plain() {
            return value;
        }
        self.names.shows_globals = true;
        let hidden = self.names.hidden.get(&MODULE).into_iter().flatten().copied();
        let names: Vec<_> = hidden.filter(|name| *name != self.runtime.name).collect();
        if names.is_empty() { value } else { self.without_names(helper, value, &names) }
    }

    pub(super) fn hands_over_globals(&self, call: &ExprCall) -> bool {
        if self.scopes[self.place.scope].is_in_function {
            return false;
        }
        let namespaces = &self.scopes.namespaces;
        let is_globals = |value: &Expr| {
            let globals = namespaces.globals_behind(value, self.place.scope == MODULE);
            globals.is_some_and(|globals| {
                std::ptr::eq(globals, value) && !self.scopes.is_listed(value)
            })
        };
        let keywords = call.arguments.keywords.iter().map(|keyword| &keyword.value);
        let runs_text = !self.frame.is_function()
            && (call.arguments.args.len(), call.arguments.keywords.len()) == (1, 0)
            && scope::introspection(call) == Some(Introspection::Evaluation);
        runs_text || call.arguments.args.iter().chain(keywords).any(is_globals)
    }

    /// A loop over them fails if a temporary is added while it runs.
    pub(super) fn iterates_over_globals(&self, stmt: &StmtFor) -> bool {
        let (namespaces, at_top_level) =
            (&self.scopes.namespaces, self.frame.kind == FrameKind::Module);
        self.frame.has_global_temporaries()
            && namespaces.globals_behind(&stmt.iter, at_top_level).is_some()
    }

    /// Whether plain output, which cannot hide a temporary, must do without them in this frame.
    pub(super) fn would_show_temporaries(&self) -> bool {
        let lists_globals = self.frame.kind == FrameKind::Module && self.scopes.lists_globals();
        self.is_plain()
            && !self.frame.is_class()
            && (self.scopes[self.frame.scope].lists_variables || lists_globals)
    }

    /// Runs `lower` with few enough rules to need no temporary. Returns one that had to go.
    pub(super) fn without_temporaries(&mut self, lower: impl Fn(&mut Self)) -> Option<Rule> {
        // With its attribute as written, a second rewrite knows a loop over the globals again.
        let operators = Group::Operators.rules().without(RuleSet::of([Rule::Attribute]));
        let before = self.frame.checkpoint();
        let needs_none = |this: &mut Self| {
            lower(this);
            this.frame.temporaries_since(before).next().is_none()
        };
        self.retreat(|| [operators], needs_none)
    }

    pub(super) fn without_new_globals(&mut self, stmt: &'a StmtFor) {
        if self.without_temporaries(|this| this.for_statement(stmt)).is_some() {
            let why =
                "parts of this loop over the module's globals, which a temporary would change";
            self.warn(Rule::For.at(self.layout.header(&stmt.body)), why);
        }
    }
}
