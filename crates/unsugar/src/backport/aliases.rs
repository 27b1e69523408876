//! `type Pair[T: Sized] = tuple[T, T]` →
//!
//! ```python
//! Pair = _op.type_alias("Pair", lambda T: tuple[T, T], {"T": {"bound": lambda T: Sized}})
//! ```
//!
//! <https://docs.python.org/3/reference/simple_stmts.html#the-type-statement>

use super::type_parameters::{lazy_parts, spelling};
use super::walk::{Place, Porter, When};
use ruff_python_ast::{Stmt, StmtTypeAlias, TypeParams};

impl<'a> Porter<'a> {
    pub fn type_statement(&mut self, stmt: &'a Stmt, alias: &'a StmtTypeAlias) {
        let parameters = alias.type_params.as_deref();
        let scope = parameters.map_or(self.place.scope, |parameters| self.scopes.of(parameters));
        self.at(Place { scope, ..self.place }, |this| {
            if !this.lowers_parameters(stmt, parameters) {
                let parts = parameters.iter().flat_map(|it| it.iter()).flat_map(lazy_parts);
                return parts
                    .map(|(_, part)| part)
                    .chain([&*alias.value])
                    .for_each(|it| this.as_type(it));
            }
            let text = match this.place.when {
                When::Never => this.static_alias(stmt, alias),
                _ => this.lazy_alias(alias),
            };
            this.edits.replace(stmt, text);
        });
    }

    fn lazy_alias(&mut self, alias: &'a StmtTypeAlias) -> String {
        let name = self.text(&*alias.name);
        let parameters = alias.type_params.as_deref().map_or(&[][..], |it: &TypeParams| it);
        let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name().as_str()));
        let mut arguments = vec![format!("\"{name}\""), self.lazy_type(&names, &alias.value)];
        let mut declared = Vec::new();
        for parameter in parameters {
            let entry = |(key, part)| format!("\"{key}\": {}", self.lazy_type(&names, part));
            let parts = Vec::from_iter(lazy_parts(parameter).map(entry)).join(", ");
            declared.push(format!("\"{}\": {{{parts}}}", spelling(parameter)));
        }
        if !declared.is_empty() {
            arguments.push(format!("{{{}}}", declared.join(", ")));
        }
        format!("{name} = {}({})", self.helper("type_alias"), arguments.join(", "))
    }

    /// The form that type checkers know.
    fn static_alias(&mut self, stmt: &Stmt, alias: &'a StmtTypeAlias) -> String {
        let name = self.text(&*alias.name);
        let variables =
            alias.type_params.as_ref().map(|it| self.declare(stmt, name, it).join(", "));
        let parameters = variables.map(|names| format!(", type_params=({names},)"));
        let value = self.rendered(&*alias.value, |this| this.as_type(&alias.value));
        let class = self.name_from_typing("TypeAliasType");
        format!("{name} = {class}(\"{name}\", {value}{})", parameters.unwrap_or_default())
    }
}
