//! The annotations in a class whose body has become a function.

use crate::Rule;
use crate::code::{Code, Edit, Precedence};
use crate::lower::{Lowerer, Opening, Origin, edit, own_statements};
use crate::scope::LAZY_ANNOTATIONS;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::{Expr, Stmt, StmtAnnAssign, StmtFunctionDef, TypeParams};
use ruff_text_size::Ranged;

/// The name whose annotation the class keeps.
fn annotated_name(stmt: &StmtAnnAssign) -> Option<&str> {
    stmt.target.as_name_expr().filter(|_| stmt.simple).map(|name| name.id.as_str())
}

impl<'a> Lowerer<'a> {
    /// Whether they are text, or evaluated on demand.
    pub(super) fn defers_annotations(&self) -> bool {
        self.scopes.postpones_annotations || self.targets(LAZY_ANNOTATIONS)
    }

    pub(super) fn start_annotations(&mut self, at: Origin, body: &[Stmt]) {
        if self.defers_annotations()
            || !own_statements(body).iter().any(|it| it.is_ann_assign_stmt())
        {
            return;
        }
        let annotations = self.save(at, "annotations", self.empty_dict(at));
        self.add_entry(at, "__annotations__", annotations);
        self.frame.namespace.iter_mut().for_each(|it| it.annotations = Some(annotations));
    }

    /// `_annotations["name"] = annotation`
    pub fn annotate_in_namespace(&mut self, stmt: &'a StmtAnnAssign) {
        let Some(annotations) = self.frame.namespace.as_ref().and_then(|it| it.annotations) else {
            return;
        };
        let (at, value) = (Rule::Class.at(stmt), self.expr(&stmt.annotation));
        match annotated_name(stmt) {
            Some(name) => self.set_index(at, annotations, self.quoted(self.mangled(name)), value),
            None => self.discard(at, value),
        }
    }

    /// Only the compiler can defer an annotation, so they go on the parameters of a function.
    pub(super) fn deferred_annotations(&mut self, at: Origin, body: &'a [Stmt]) {
        if !self.defers_annotations() {
            return;
        }
        let mut all: Vec<(&str, &Expr)> = Vec::new();
        for stmt in body.iter().filter_map(Stmt::as_ann_assign_stmt) {
            let Some(name) = annotated_name(stmt).map(|name| self.mangled(name)) else { continue };
            match all.iter_mut().find(|(other, _)| *other == name) {
                Some(earlier) => earlier.1 = &stmt.annotation,
                None => all.push((name, &stmt.annotation)),
            }
        }
        if all.is_empty() {
            return;
        }
        let parameters = all.into_iter().map(|(name, annotation)| {
            let code = self.patch(annotation, self.class_variables_in(annotation, None));
            self.template(
                at,
                "{}: {}",
                &[Code::text(name), code.binding(Precedence::of(annotation))],
            )
        });
        let parameters = self.list(&Vec::from_iter(parameters));
        let name = self.temporary(at, "annotated");
        self.clause(at, Opening::Def { is_async: false, name, parameters }, |_| {});
        let (key, attribute) = match self.scopes.postpones_annotations {
            true => ("__annotations__", "__annotations__"),
            false => ("__annotate_func__", "__annotate__"),
        };
        self.add_entry(at, key, self.dot(at, name, attribute));
    }

    /// What lets the annotations and type parameters of a method still see the class's variables.
    pub fn annotation_edits(&self, def: &'a StmtFunctionDef) -> Vec<Edit<'a>> {
        let parameters = def.type_params.as_deref();
        let bounds = parameters.into_iter().flat_map(|all| all.iter()).flat_map(|parameter| {
            let bound = parameter.as_type_var().and_then(|it| it.bound.as_deref());
            bound.into_iter().chain(parameter.default())
        });
        let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
        let all = annotations.chain(def.returns.as_deref()).chain(bounds);
        all.flat_map(|annotation| self.class_variables_in(annotation, parameters)).collect()
    }

    /// `name` → `_namespace["name"]`, unless one of `parameters` has that name.
    fn class_variables_in(
        &self,
        annotation: &Expr,
        parameters: Option<&TypeParams>,
    ) -> Vec<Edit<'a>> {
        let mut edits = Vec::new();
        let Some(namespace) =
            self.frame.namespace.as_ref().filter(|_| !self.scopes.postpones_annotations)
        else {
            return edits;
        };
        any_over_expr(annotation, |expr: &Expr| {
            let Expr::Name(name) = expr else { return false };
            let key = self.mangled(self.concat(&name.id, ""));
            let symbol = self.scopes[self.frame.scope].symbol(key);
            let comes_later =
                self.defers_annotations() && symbol.is_local() && !symbol.is_annotated;
            let is_hidden =
                parameters.is_some_and(|all| all.iter().any(|it| it.name().id == name.id));
            if (namespace.stored.contains(key) || comes_later) && !is_hidden {
                let holes = [namespace.mapping, self.quoted(key)];
                edits.push(edit(
                    name,
                    self.template(Rule::Class.at(name.range()), "{}[{}]", &holes),
                ));
            }
            false
        });
        edits
    }
}
