//! `def first[T: Sized](items: list[T]) -> T:` →
//!
//! ```python
//! _T_first = _op.type_parameter("T", bound=lambda: Sized)
//! @_op.generic(_T_first)
//! def first(items: list[_T_first]) -> _T_first:
//! ```
//!
//! Each parameter becomes a variable with a name of its own, which stands in for its scope. A class
//! also gains the base `Generic[...]`.
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#type-parameter-lists>

use super::generic_aliases::items;
use super::guards::last_name;
use super::walk::{Place, Porter, When};
use crate::Version;
use crate::scope::{MODULE, ScopeKind, Variable};
use crate::target::Syntax;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{self as ast, Expr, Stmt, TypeParam, TypeParams};
use ruff_text_size::Ranged;

const PARAMETER_SPECIFICATIONS: Version = Version(10);

/// Its bound or constraints, and its default, by the names of the helper's parameters.
pub(super) fn lazy_parts(parameter: &TypeParam) -> impl Iterator<Item = (&'static str, &Expr)> {
    let bound = parameter.as_type_var().and_then(|variable| variable.bound.as_deref());
    let bound = bound.map(|it| (if it.is_tuple_expr() { "constraints" } else { "bound" }, it));
    bound.into_iter().chain(parameter.default().map(|default| ("default", default)))
}

/// `T`, `*Ts` or `**P`
pub(super) fn spelling(parameter: &TypeParam) -> String {
    let stars = match parameter {
        TypeParam::TypeVar(_) => "",
        TypeParam::TypeVarTuple(_) => "*",
        TypeParam::ParamSpec(_) => "**",
    };
    format!("{stars}{}", parameter.name())
}

impl<'a> Porter<'a> {
    pub fn lowers_parameters(&self, stmt: &Stmt, parameters: Option<&TypeParams>) -> bool {
        use Syntax::{ScopeInGeneric, TypeParameterDefault, TypeParameters, TypeStatement};
        let kinds = [TypeParameters, TypeStatement, TypeParameterDefault, ScopeInGeneric];
        kinds.into_iter().any(|kind| self.has_gap(kind, stmt))
            || parameters.is_some_and(|it| self.demands.lowered.contains(&self.scopes.of(it)))
    }

    /// Runs `walk` in the scope of the type parameters of a `def` or `class`, if it has any.
    pub fn generic(
        &mut self,
        stmt: &'a Stmt,
        name: &str,
        parameters: Option<&'a TypeParams>,
        walk: impl FnOnce(&mut Self),
    ) {
        let Some(parameters) = parameters else {
            return walk(self);
        };
        self.in_scope_of(parameters, |this| {
            if !this.lowers_parameters(stmt, Some(parameters)) {
                parameters.iter().flat_map(lazy_parts).for_each(|(_, part)| this.as_type(part));
                return walk(this);
            }
            let variables = this.declare(stmt, name, parameters);
            if this.place.when != When::Never {
                let decorator = format!("{}({})", this.helper("generic"), variables.join(", "));
                this.decorate(parameters, &decorator);
            }
            walk(this);
            match stmt {
                Stmt::ClassDef(class) => this.add_generic_base(class, parameters, variables),
                _ => this.edits.replace(parameters, ""),
            }
        });
    }

    /// Makes the variables, and returns their names.
    pub fn declare(&mut self, stmt: &Stmt, owner: &str, parameters: &'a TypeParams) -> Vec<String> {
        let mut names = Vec::new();
        for parameter in parameters.iter() {
            let name =
                self.unused_name(&format!("{}_{}", parameter.name(), owner.trim_matches('_')));
            self.renamed.insert(self.variable(parameter.name()), name.clone());
            names.push(name);
        }
        // A class's variables are hidden from its methods, so these are made outside it if they can be.
        let stays = self.demands.global.contains(&self.place.scope)
            || self.sees_nearby_variables(parameters);
        let above = if stays { stmt.start() } else { self.place.outermost };
        if stays && self.place.when != When::Never {
            self.edits.put_above(above, &format!("global {}", names.join(", ")));
        }
        for (parameter, name) in parameters.iter().zip(&names) {
            let value = match self.place.when {
                When::Never => self.static_parameter(parameter, name),
                _ => self.lazy_parameter(parameter),
            };
            self.edits.put_above(above, &format!("{name} = {value}"));
        }
        names
    }

    /// Whether a bound or default names a variable that cannot be seen from outside the statement
    /// around this one.
    fn sees_nearby_variables(&self, parameters: &'a TypeParams) -> bool {
        let is_nearby = |expr: &Expr| {
            let Some(variable) = expr.as_name_expr().map(|name| self.variable(&name.id)) else {
                return false;
            };
            matches!(self.scopes[variable.owner].kind, ScopeKind::Class | ScopeKind::TypeParameters)
                && !self.renamed.contains_key(&variable)
        };
        parameters.iter().flat_map(lazy_parts).any(|(_, part)| any_over_expr(part, is_nearby))
    }

    fn lazy_parameter(&mut self, parameter: &'a TypeParam) -> String {
        let mut arguments = vec![format!("\"{}\"", spelling(parameter))];
        for (keyword, part) in lazy_parts(parameter) {
            arguments.push(format!("{keyword}={}", self.lazy_type(&[], part)));
        }
        format!("{}({})", self.helper("type_parameter"), arguments.join(", "))
    }

    /// The form that type checkers know.
    fn static_parameter(&mut self, parameter: &'a TypeParam, name: &str) -> String {
        let mut arguments = vec![format!("\"{name}\"")];
        for (keyword, part) in lazy_parts(parameter) {
            let mut text = |part: &'a Expr| self.rendered(part, |this| this.type_object(part));
            match part.as_tuple_expr().filter(|_| keyword == "constraints") {
                Some(constraints) => arguments.extend(constraints.iter().map(text)),
                None => arguments.push(format!("{keyword}={}", text(part))),
            }
        }
        let class = match parameter {
            TypeParam::TypeVar(_) => "TypeVar",
            TypeParam::TypeVarTuple(_) => "TypeVarTuple",
            TypeParam::ParamSpec(_) => "ParamSpec",
        };
        format!("{}.{class}({})", self.module("typing_extensions"), arguments.join(", "))
    }

    fn add_generic_base(
        &mut self,
        class: &ast::StmtClassDef,
        parameters: &TypeParams,
        mut variables: Vec<String>,
    ) {
        for (variable, parameter) in variables.iter_mut().zip(parameters.iter()) {
            if parameter.is_type_var_tuple() {
                *variable = format!("{}[{variable}]", self.name_from_typing("Unpack"));
            }
        }
        let base = format!("{}[{}]", self.name_from_typing("Generic"), variables.join(", "));
        let Some(arguments) = class.arguments.as_deref() else {
            return self.edits.replace(parameters, format!("({base})"));
        };
        self.edits.replace(parameters, "");
        let last = arguments.args.last().map_or(arguments.start(), Ranged::end);
        if let Some(keyword) = arguments.keywords.iter().find(|keyword| keyword.start() > last) {
            let is_first = keyword.range == arguments.keywords[0].range;
            let base = if is_first { base } else { format!("*[{base}]") };
            return self.edits.insert(keyword.start(), base + ", ");
        }
        let base = if arguments.keywords.is_empty() { base } else { format!("*[{base}]") };
        let inside = self.layout.tokens_in(arguments.range.sub_end(1.into()));
        if let Some(token) = inside.iter().rfind(|token| !token.kind().is_trivia()) {
            let gap = match token.kind() {
                TokenKind::Lpar => "",
                TokenKind::Comma => " ",
                _ => ", ",
            };
            self.edits.insert(token.end(), format!("{gap}{base}"));
        }
    }

    /// The name that stands for `variable`, if it is a type parameter that has one.
    pub fn type_parameter(&mut self, variable: Variable<'a>) -> Option<String> {
        let name = self.renamed.get(&variable)?.clone();
        let mut around = self.scopes.outwards(variable.owner);
        if self.place.when == When::FromText
            && around.any(|id| self.scopes[id].kind == ScopeKind::Function)
        {
            self.demands.global.insert(variable.owner);
        }
        Some(name)
    }

    /// Lets `class Task(Generic[P]):` be subscripted with a list.
    pub fn generic_by_base(&mut self, class: &'a ast::StmtClassDef) {
        let arguments = class
            .bases()
            .iter()
            .filter_map(Expr::as_subscript_expr)
            .flat_map(|base| items(&base.slice));
        if self.runs_before(PARAMETER_SPECIFICATIONS)
            && arguments.into_iter().any(|it| self.is_made_by(it, &["ParamSpec"]))
            && !class
                .decorator_list
                .iter()
                .any(|it| last_name(&it.expression) == Some("specialising"))
        {
            let decorator = self.helper("specialising");
            self.decorate(&class.name, &decorator);
        }
    }

    /// Adds an innermost decorator to the definition that `part` is on the first line of.
    fn decorate(&mut self, part: impl Ranged, decorator: &str) {
        let start = self.layout.line(part.start()).code.start();
        self.edits.insert(start, format!("@{decorator}{}", self.edits.separator(start)));
    }

    /// `lambda T: expr`, for a type that is evaluated on demand.
    pub fn lazy_type(&mut self, parameters: &[&str], expr: &'a Expr) -> String {
        self.lambda(parameters, expr, |this| this.type_object(expr))
    }

    /// A lambda for what `walk` makes of `expr`. It sees the class that `expr` can see.
    pub fn lambda(
        &mut self,
        parameters: &[&str],
        expr: &'a Expr,
        walk: impl FnOnce(&mut Self),
    ) -> String {
        let mut around = self.scopes.outwards(self.place.scope);
        let nearest = around.find(|id| self.scopes[*id].kind != ScopeKind::TypeParameters);
        let lost_class = nearest.filter(|id| self.scopes[*id].kind == ScopeKind::Class);
        let body = self.rendered(expr, |this| this.at(Place { lost_class, ..this.place }, walk));
        let mut parameters = Vec::from_iter(parameters.iter().map(|name| (*name).to_owned()));
        let namespace = self.unused_name("class");
        if body.contains(&format!(".class_variable({namespace}, ")) {
            parameters.push(format!("{namespace}={}()", self.helper("locals")));
        }
        let gap = if parameters.is_empty() { "" } else { " " };
        let body =
            if self.layout.needs_brackets(expr.range()) { format!("({body})") } else { body };
        format!("lambda{gap}{}: {body}", parameters.join(", "))
    }

    /// How such a lambda reads `variable`, if the class decides what it is.
    pub fn class_variable(&mut self, variable: Variable<'a>) -> Option<String> {
        let class = self.place.lost_class?;
        let is_declared =
            variable.owner == MODULE && self.scopes[class].symbol(variable.name).is_global;
        (variable.owner == class || is_declared).then(|| {
            let (helper, namespace) = (self.helper("class_variable"), self.unused_name("class"));
            format!("{helper}({namespace}, \"{}\")", variable.name)
        })
    }
}
