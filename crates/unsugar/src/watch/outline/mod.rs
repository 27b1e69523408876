//! From the parser's tree and the symbol table to an [`Outline`].

mod expression;
mod statement;

use crate::layout::Layout;
use crate::scope::{self, Scopes, is_builtin};
use crate::{Options, Version};
use ruff_python_ast::{AnyParameterRef, ModModule, Parameters};
use ruff_text_size::{Ranged, TextRange, TextSize};
use unsugar_record::outline::{
    Kind, Node, NodeId, Outline, Parameter, Role, Scope, ScopeId, ScopeKind, Variable,
};

pub(super) fn of<'a>(
    module: &'a ModModule,
    layout: &'a Layout<'a>,
    scopes: &'a Scopes<'a>,
    options: &Options,
) -> Outline {
    let source = layout.source;
    let mut builder = Builder {
        outline: Outline {
            text: source.to_owned(),
            nodes: Vec::new(),
            scopes: outline_scopes(scopes),
        },
        line_ends: memchr::memchr_iter(b'\n', source.as_bytes()).collect(),
        imports_may_be_lazy: options.target >= Version(15) && scopes.uses("__lazy_modules__"),
        layout,
        scopes,
        parent: None,
        scope: 0,
    };
    builder.node(Kind::Module, Role::Body, TextRange::default(), |this| {
        this.statements(&module.body, true)
    });
    builder.outline
}

fn outline_scopes(scopes: &Scopes<'_>) -> Vec<Scope> {
    let scope = |(id, scope): (usize, &scope::Scope<'_>)| {
        let has_frame = |id: &usize| scopes[*id].kind == scope::ScopeKind::Comprehension;
        let mut shared = scope.names(|_, symbol| symbol.is_cell && symbol.is_captured);
        if scope.kind == scope::ScopeKind::Function {
            shared.extend(scopes.free_variables(id));
        }
        shared.retain(|name| !scope::is_class_cell(name) && scope.kind != scope::ScopeKind::Class);
        shared.sort_unstable();
        Scope {
            kind: match scope.kind {
                scope::ScopeKind::Module => ScopeKind::Module,
                scope::ScopeKind::Class => ScopeKind::Class,
                scope::ScopeKind::Function => ScopeKind::Function,
                scope::ScopeKind::Comprehension => ScopeKind::Comprehension,
                scope::ScopeKind::Generator => ScopeKind::Generator,
                _ => ScopeKind::Other,
            },
            parent: scope.parent.map(|parent| parent as ScopeId),
            node: 0,
            frames: scopes
                .outwards(id)
                .take_while(has_frame)
                .filter(|id| !scopes[*id].is_inlined)
                .count() as u8,
            shared: shared.into_iter().map(Into::into).collect(),
        }
    };
    scopes.iter().enumerate().map(scope).collect()
}

struct Builder<'a> {
    outline: Outline,
    layout: &'a Layout<'a>,
    scopes: &'a Scopes<'a>,
    line_ends: Vec<usize>,
    imports_may_be_lazy: bool,
    parent: Option<NodeId>,
    scope: ScopeId,
}

impl<'a> Builder<'a> {
    fn node(
        &mut self,
        kind: Kind,
        role: Role,
        range: TextRange,
        inside: impl FnOnce(&mut Self),
    ) -> &mut Node {
        let id = self.outline.nodes.len();
        self.outline.nodes.push(Node {
            kind,
            role,
            parent: self.parent,
            end: 0,
            scope: self.scope,
            range: range.start().into()..range.end().into(),
            lines: (self.line(range.start()), self.line(range.end())),
            is_parenthesized: false,
            is_constant: false,
        });
        if let Some(scope) = self.outline.node(id as NodeId).inner_scope() {
            self.outline.scopes[scope as usize].node = id as NodeId;
        }
        let outer = self.parent.replace(id as NodeId);
        inside(self);
        self.parent = outer;
        self.outline.nodes[id].end = self.outline.nodes.len() as NodeId;
        &mut self.outline.nodes[id]
    }

    fn line(&self, offset: TextSize) -> u32 {
        self.line_ends.partition_point(|&end| end < offset.to_usize()) as u32 + 1
    }

    fn scope_of(&self, node: impl Ranged) -> ScopeId {
        self.scopes.of(node) as ScopeId
    }

    fn within(&mut self, scope: ScopeId, work: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scope, scope);
        work(self);
        self.scope = outer;
    }

    fn variable(&self, name: &'a str) -> Kind {
        let variable = self.scopes.variable(self.scope as usize, name);
        Kind::Name(Variable {
            owner: variable.owner as ScopeId,
            name: variable.name.into(),
            is_builtin: is_builtin(name),
        })
    }

    fn name(&mut self, name: &'a str, role: Role, at: impl Ranged) {
        self.node(self.variable(name), role, at.range(), |_| {});
    }

    fn parameters(&mut self, parameters: &'a Parameters, scope: ScopeId) {
        let is = |wanted: &Option<Box<ruff_python_ast::Parameter>>, it: AnyParameterRef| {
            wanted.as_ref().is_some_and(|wanted| wanted.range == it.range())
        };
        for it in parameters {
            let kind = match () {
                () if is(&parameters.vararg, it) => Parameter::Rest,
                () if is(&parameters.kwarg, it) => Parameter::Keywords,
                () if parameters.kwonlyargs.iter().any(|other| other.range == it.range()) => {
                    Parameter::KeywordOnly
                }
                () => Parameter::Positional,
            };
            self.within(scope, |this| this.name(it.name(), Role::Parameter(kind), it.name()));
            self.optional(it.default(), Role::Default);
        }
    }

    /// A call of the function that this is in does not run it.
    fn mark_resumable(&mut self) {
        let scope = &mut self.outline.scopes[self.scope as usize];
        if scope.kind == ScopeKind::Function {
            scope.kind = ScopeKind::Resumable;
        }
    }
}
