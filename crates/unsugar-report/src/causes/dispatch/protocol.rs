//! Which special methods a construct asks its operands for.

use crate::causes::prelude::*;

/// Each operand that an event dispatches on, with the methods that are asked of it.
pub(super) fn asked(at: At) -> Vec<(At, Vec<&'static str>)> {
    let first =
        |methods: &[_]| Vec::from_iter(at.operands().next().map(|it| (it, methods.to_vec())));
    let argument = |methods: &[_]| Vec::from_iter(at.argument(0).map(|it| (it, methods.to_vec())));
    let both =
        |left, right| at.pair().map(|(a, b)| vec![(a, left), (b, vec![right])]).unwrap_or_default();
    match (at.kind(), at.relation()) {
        _ if at.moment() == Moment::Tested => first(&["__bool__", "__len__"]),
        _ if at.result().is_none() && at.error().is_none() => Vec::new(),
        (Kind::Binary(operator), _) => both(vec![operator.methods()[0]], operator.methods()[1]),
        (Kind::Augmented(operator), _) => {
            let [plain, reflected, in_place] = operator.methods();
            both(vec![plain, in_place], reflected)
        }
        (Kind::Unary(operator), _) => first(&[operator.method()]),
        (_, Some(Relation::Rich(it))) => both(vec![it.method()], it.reflected().method()),
        (_, Some(Relation::In | Relation::NotIn)) => Vec::from_iter(
            at.pair().map(|it| (it.1, vec!["__contains__", "__iter__", "__getitem__"])),
        ),
        (Kind::Subscript, _) if !at.node().is_target() => first(&["__getitem__"]),
        (Kind::Subscript, _) if at.statement().kind == Kind::Delete => first(&["__delitem__"]),
        (Kind::Subscript, _) => first(&["__setitem__"]),
        (Kind::For | Kind::Clause { .. }, _) => first(&["__iter__", "__getitem__"]),
        (Kind::With { is_async: false }, _) => first(&["__enter__", "__exit__"]),
        (Kind::FormattedString, _) => {
            at.operands().map(|it| (it, vec!["__str__", "__repr__", "__format__"])).collect()
        }
        (Kind::Call, _) => match at.builtin() {
            Some("print" | "str") => {
                at.arguments().map(|it| (it, vec!["__str__", "__repr__"])).collect()
            }
            Some("len") => argument(&["__len__"]),
            Some("repr") => argument(&["__repr__"]),
            Some("bool") => argument(&["__bool__", "__len__"]),
            Some("next") => argument(&["__next__"]),
            Some("iter" | "list" | "tuple" | "sum" | "sorted" | "enumerate") => {
                argument(&["__iter__", "__getitem__"])
            }
            Some("reversed") => argument(&["__reversed__", "__getitem__"]),
            _ => first(&["__call__"]),
        },
        _ => Vec::new(),
    }
}
