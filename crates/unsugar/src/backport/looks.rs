//! What an expression seems to be. `|` is back-ported only where an operand seems to need it.

use super::bindings::Meaning;
use super::guards::last_name;
use super::library;
use super::walk::Porter;
use crate::scope::{ScopeId, ScopeKind};
use ruff_python_ast::{Expr, Operator};

/// In rising order of weight, where the bindings of a name disagree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    /// A number, a set or the like.
    Plain,
    Unknown,
    Dict,
    Type,
}

/// How many assignments are followed from a name to a value, and how many of each name.
const REACH: usize = 3;

/// `Node` or `T`, but not `MAX_SIZE` or `size`.
fn is_spelt_as_class(name: &str) -> bool {
    let name = name.trim_start_matches('_');
    name.starts_with(char::is_uppercase)
        && !is_spelt_as_constant(name)
        && (name.len() == 1 || name.contains(char::is_lowercase))
}

/// `O_RDONLY` or `OP_NO_SSLv2`, but not `UUID`, `T_co` or `struct_time`.
fn is_spelt_as_constant(name: &str) -> bool {
    name.trim_matches('_').split('_').skip(1).any(|word| word.starts_with(char::is_uppercase))
}

fn is_built_in_class(name: &str) -> bool {
    const CLASSES: &str = "bool bytearray bytes complex dict float frozenset int list memoryview \
        object property range set slice str tuple type";
    CLASSES.split_whitespace().any(|class| class == name) || is_spelt_as_class(name)
}

/// What the operands of one `|` make together.
pub(super) fn combined(looks: impl Iterator<Item = Look>) -> Look {
    let decide = |left: Look, right| {
        if left.min(right) == Look::Plain { Look::Plain } else { left.max(right) }
    };
    looks.fold(Look::Unknown, decide)
}

/// The operands of `a | b | c`.
pub(super) fn alternatives(mut expr: &Expr) -> Vec<&Expr> {
    let mut operands = Vec::new();
    while let Some(binary) = expr.as_bin_op_expr().filter(|binary| binary.op == Operator::BitOr) {
        operands.push(&*binary.right);
        expr = &binary.left;
    }
    operands.push(expr);
    operands.reverse();
    operands
}

impl<'a> Porter<'a> {
    pub fn qualified(&self, expr: &'a Expr) -> Option<String> {
        self.bindings.qualified(expr, self.place.scope)
    }

    pub fn is_typing(&self, expr: &'a Expr, name: &str) -> bool {
        self.bindings.typing_name(expr, self.place.scope).as_deref() == Some(name)
    }

    /// Whether it is a call or subscript of one of these names of `typing`, or a name for one.
    pub fn is_made_by(&self, expr: &'a Expr, makers: &[&str]) -> bool {
        match expr {
            Expr::Name(name) => self.is_name_made_by(&name.id, makers),
            _ => self.is_made_in(expr, self.place.scope, makers),
        }
    }

    pub fn is_name_made_by(&self, name: &str, makers: &[&str]) -> bool {
        self.bindings.of(self.variable(name)).iter().any(|binding| match binding.meaning {
            Meaning::Value(value) => self.is_made_in(value, binding.scope, makers),
            _ => false,
        })
    }

    fn is_made_in(&self, expr: &'a Expr, scope: ScopeId, makers: &[&str]) -> bool {
        let maker = match expr {
            Expr::Call(call) => &call.func,
            Expr::Subscript(subscript) => &subscript.value,
            _ => return false,
        };
        self.bindings.typing_name(maker, scope).is_some_and(|name| makers.contains(&&*name))
    }

    pub fn look(&self, expr: &'a Expr) -> Look {
        self.look_in(expr, self.place.scope, REACH)
    }

    fn look_in(&self, expr: &'a Expr, scope: ScopeId, reach: usize) -> Look {
        let look = |expr| self.look_in(expr, scope, reach);
        let type_if = |is_type| if is_type { Look::Type } else { Look::Unknown };
        match expr {
            Expr::NoneLiteral(_) => Look::Type,
            Expr::Dict(_) | Expr::DictComp(_) => Look::Dict,
            Expr::Name(name) => self.look_of_name(&name.id, scope, reach),
            Expr::Attribute(attribute) => match attribute.attr.as_str() {
                "__dict__" | "environ" => Look::Dict,
                "__class__" => Look::Type,
                // A module's class may be in lower case, as `datetime.date` is.
                name if name.contains(char::is_lowercase) && !is_spelt_as_constant(name) => {
                    type_if(
                        is_spelt_as_class(name)
                            || self
                                .bindings
                                .qualified(expr, scope)
                                .is_some_and(|it| !it.starts_with("builtins.")),
                    )
                }
                _ => Look::Unknown,
            },
            Expr::Subscript(subscript) => type_if(look(&subscript.value) == Look::Type),
            Expr::Call(call) => match last_name(&call.func).unwrap_or_default() {
                "type" | "NewType" | "TypeVar" | "TypeAliasType" | "namedtuple" => Look::Type,
                "dict" | "vars" | "asdict" | "defaultdict" | "OrderedDict" => Look::Dict,
                "set" | "frozenset" | "int" | "len" | "ord" => Look::Plain,
                _ => Look::Unknown,
            },
            Expr::BinOp(binary) if binary.op == Operator::BitOr => {
                combined(alternatives(expr).into_iter().map(look))
            }
            Expr::If(choice) => look(&choice.body).max(look(&choice.orelse)),
            Expr::BoolOp(boolean) => boolean.values.iter().map(look).fold(Look::Unknown, Ord::max),
            Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Compare(_) => Look::Plain,
            Expr::NumberLiteral(_) | Expr::BooleanLiteral(_) | Expr::Set(_) | Expr::SetComp(_) => {
                Look::Plain
            }
            _ => Look::Unknown,
        }
    }

    fn look_of_name(&self, name: &'a str, scope: ScopeId, reach: usize) -> Look {
        let variable = self.scopes.variable(scope, name);
        let looks =
            self.bindings.of(variable).iter().take(REACH).map(|binding| match &binding.meaning {
                Meaning::Class => Look::Type,
                Meaning::Import(_) if !is_spelt_as_constant(name) => Look::Type,
                Meaning::Value(value) if reach > 0 && !value.is_none_literal_expr() => {
                    self.look_in(value, binding.scope, reach - 1)
                }
                Meaning::Annotated(annotation) => {
                    let class = alternatives(annotation)[0];
                    match last_name(class.as_subscript_expr().map_or(class, |it| &it.value)) {
                        Some("type" | "Type" | "TypeAlias" | "TypeForm") => Look::Type,
                        Some("dict" | "Dict") => Look::Dict,
                        _ => Look::Unknown,
                    }
                }
                Meaning::Keywords => Look::Dict,
                _ => Look::Unknown,
            });
        match looks.max() {
            _ if self.scopes[variable.owner].kind == ScopeKind::TypeParameters => Look::Type,
            None if library::builtin(name).is_some() && is_built_in_class(name) => Look::Type,
            None | Some(Look::Unknown) if is_spelt_as_class(name) || name == "cls" => Look::Type,
            look => look.unwrap_or(Look::Unknown),
        }
    }
}
