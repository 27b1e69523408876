//! Which special methods a construct asks its operands for.

use crate::causes::prelude::*;

/// Each operand that an event dispatches on, with the methods that are asked of it.
pub(super) fn asked<'t>(at: At<'t>) -> Vec<(At<'t>, Vec<&'static str>)> {
    let first = |methods: &[&'static str]| {
        Vec::from_iter(at.operands().next().map(|it| (it, methods.to_vec())))
    };
    let both = |left: Vec<&'static str>, right: &'static str| {
        at.pair().map(|(a, b)| vec![(a, left), (b, vec![right])]).unwrap_or_default()
    };
    let arguments =
        |methods: &[&'static str]| at.arguments().map(|it| (it, methods.to_vec())).collect();
    match at.kind() {
        _ if at.moment() == Moment::Tested => first(&["__bool__", "__len__"]),
        _ if at.result().is_none() && at.error().is_none() => Vec::new(),
        Kind::Binary(operator) => both(vec![operator.methods()[0]], operator.methods()[1]),
        Kind::Augmented(operator) => {
            both(vec![operator.methods()[0], operator.methods()[2]], operator.methods()[1])
        }
        Kind::Unary(operator) => first(&[operator.method()]),
        Kind::Compare(links) => match **links {
            [Relation::Rich(comparison)] => {
                both(vec![comparison.method()], comparison.reflected().method())
            }
            [Relation::In | Relation::NotIn] => {
                Vec::from_iter(at.pair().map(|it| (it.1, vec!["__contains__", "__iter__"])))
            }
            _ => Vec::new(),
        },
        Kind::Subscript => {
            first(&[if at.node().is_target() { "__setitem__" } else { "__getitem__" }])
        }
        Kind::For | Kind::Clause { .. } => first(&["__iter__", "__getitem__"]),
        Kind::With { is_async: false } => first(&["__enter__", "__exit__"]),
        Kind::FormattedString => {
            at.operands().map(|it| (it, vec!["__str__", "__repr__", "__format__"])).collect()
        }
        Kind::Call => match at.builtin() {
            Some("len") => arguments(&["__len__"]),
            Some("print" | "str") => arguments(&["__str__", "__repr__"]),
            Some("repr") => arguments(&["__repr__"]),
            Some("bool") => arguments(&["__bool__", "__len__"]),
            Some("next") => arguments(&["__next__"]),
            Some("iter" | "list" | "tuple" | "sum" | "sorted" | "enumerate") => {
                arguments(&["__iter__", "__getitem__"])
            }
            Some("reversed") => arguments(&["__reversed__", "__len__"]),
            _ => first(&["__call__"]),
        },
        _ => Vec::new(),
    }
}
