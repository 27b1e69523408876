//! What plain style has in the place of each of the runtime's functions. Where one call is not
//! enough, the rule says what it has instead.

use super::{Lowerer, Origin};
use crate::code::{Code, Kind};
use crate::{Function, Rule, Version};
use ruff_python_ast::Expr;

/// From here, `aiter` and `anext` are built-ins.
const ASYNC_BUILTINS: Version = Version(10);

/// From here, the compiler fills a frozenset of constants once, and not again in its own order.
const FILLS_FROZENSET_ONCE: Version = Version(14);

/// Functions of the standard library that return a bool.
const PREDICATES: [&str; 10] = [
    "bool",
    "contains",
    "hasattr",
    "is_",
    "is_not",
    "isawaitable",
    "isinstance",
    "issubclass",
    "not_",
    "truth",
];

impl<'a> Lowerer<'a> {
    /// The function of the standard library that does what `function` does.
    pub(super) fn counterpart(&self, function: Function) -> &'a str {
        use Function::*;
        self.spelt(match function {
            Binary(_) | InPlace(_) | Compare(_) | Unary(_) | Contains | Not | Truth | Is
            | IsNot | GetItem | SetItem | DelItem => self.concat("operator.", function.name()),
            GetAttr | SetAttr | DelAttr | Iter | Next | AsyncIter | AsyncNext | Format | Slice => {
                function.name()
            }
            AsBool => "bool",
            Spread => "list",
            Interpolation => "string.templatelib.Interpolation",
            BuildTemplate => "string.templatelib.Template",
            _ => unreachable!("plain style has no {function}"),
        })
    }

    /// What a call of `function` stands for, unless it has a [counterpart](Self::counterpart).
    pub(super) fn expansion(
        &self,
        at: Origin,
        function: Function,
        arguments: &[Code<'a>],
    ) -> Option<Code<'a>> {
        use Function::*;
        let display = |text| self.template(at, text, &[self.list(arguments)]);
        Some(match (function, arguments) {
            (Loop | AsyncLoop | Constant, [value]) => *value,
            (AsyncIter, [it]) if !self.targets(ASYNC_BUILTINS) => {
                self.method(at, *it, "__aiter__", &[])
            }
            (AsyncNext, [it]) if !self.targets(ASYNC_BUILTINS) => {
                self.method(at, *it, "__anext__", &[])
            }
            (Convert | Preformat, [value, conversion]) => {
                let function = match conversion.kind {
                    Kind::Quoted("r") => "repr",
                    Kind::Quoted("a") => "ascii",
                    _ => "str",
                };
                self.call_standard(at, function, &[*value])
            }
            (BuildString, _) => {
                self.method(at, self.quoted(""), "join", &[self.tuple(at, arguments)])
            }
            (BuildTuple | ConstantTuple, _) => self.tuple(at, arguments),
            (BuildList, _) if !self.on(Rule::Display) => display("[{}]"),
            (BuildDict, []) if !self.on(Rule::Display) => display("{{}}"),
            (BuildList | BuildSet | BuildDict, []) => self.collection(at, function, &[]),
            (BuildList | BuildSet | ConstantSet | ConstantFrozenset, _) => {
                self.collection(at, function, &[self.tuple(at, arguments)])
            }
            (BuildDict, _) => {
                let pairs: Vec<_> = arguments.chunks(2).map(|pair| self.tuple(at, pair)).collect();
                self.collection(at, function, &[self.tuple(at, &pairs)])
            }
            _ => return None,
        })
    }

    /// What `function` builds, from a tuple of its `items` if there is one.
    pub fn collection(&self, at: Origin, function: Function, items: &[Code<'a>]) -> Code<'a> {
        let call = |name, value| self.call_standard(at, name, &[value]);
        match function {
            Function::BuildList => self.call_standard(at, "list", items),
            Function::BuildSet => self.call_standard(at, "set", items),
            Function::BuildDict => self.call_standard(at, "dict", items),
            Function::ConstantSet => {
                call("set", self.collection(at, Function::ConstantFrozenset, items))
            }
            Function::ConstantFrozenset if self.targets(FILLS_FROZENSET_ONCE) => {
                call("frozenset", items[0])
            }
            Function::ConstantFrozenset => {
                call("frozenset", call("iter", call("frozenset", items[0])))
            }
            _ => items[0],
        }
    }

    /// Whether `expr` is a test as plain output makes them, which gives a bool.
    pub(super) fn is_plain_test(&self, expr: &Expr) -> bool {
        let calls = |expr: &Expr, names: &[&str]| {
            expr.as_call_expr().is_some_and(|call| self.is_builtin(&call.func, names))
        };
        let compares_length = || match expr.as_call_expr().map(|call| &*call.arguments.args) {
            Some([length, Expr::NumberLiteral(_)]) => {
                calls(length, &["len"]) && calls(expr, &["eq", "lt", "gt", "ge"])
            }
            _ => false,
        };
        self.options.uses_library() && (calls(expr, &PREDICATES) || compares_length())
    }
}

impl Code<'_> {
    /// Whether it gives a bool, if no runtime overrides it.
    pub(super) fn is_bool(&self) -> bool {
        use Function::{AsBool, Contains, Is, IsNot, Not, Truth};
        match self.kind {
            Kind::Call(call) => {
                matches!(call.function, AsBool | Contains | Is | IsNot | Not | Truth)
            }
            kind => matches!(kind, Kind::Flag(_)),
        }
    }
}
