//! A special method of yours decides what an operator means, and its result is taken as it is.
//!
//! ```python
//! class Queue:
//!     def __len__(self): return 0
//! print("ready" if Queue() else "missing")
//! ```

use crate::causes::prelude::*;

const COMPARISONS: [&str; 7] =
    ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__contains__"];

pub(super) fn at_event(at: At) -> Option<Finding> {
    let end = at.callbacks().next_back().filter(|it| it.frame().name().starts_with("__"))?;
    end.frame().end()?;
    let gave = if end.moment() == Moment::Left { &Value::None } else { end.value() };
    wrong_type(at, end, gave)
        .or_else(|| false_object(at, end))
        .or_else(|| declined(at, end))
        .or_else(|| answered(at, end, gave))
}

fn wrong_type(at: At, end: At, gave: &Value) -> Option<Finding> {
    let (wanted, is_right) = match end.frame().name() {
        "__bool__" => ("a bool", gave.is_a("bool")),
        "__len__" | "__hash__" => ("an int", gave.is_a("int")),
        "__iter__" => (
            "an iterator, which has a `__next__`",
            gave.is_iterator() || end.frame().kind() == ScopeKind::Resumable,
        ),
        "__str__" | "__repr__" => ("a string", gave.is_a("str")),
        "__init__" => ("None", gave.is_none()),
        _ => return None,
    };
    require(at.raised("TypeError") && !is_right)?;
    found!(
        Sure,
        fix = end,
        "{} returned {}, and it must return {wanted}.",
        end.frame().cited(),
        at.show(gave)
    )
}

fn false_object(at: At, end: At) -> Option<Finding> {
    let is_junction = matches!(at.kind(), Kind::And | Kind::Or) && at.result().is_some();
    let (method, tested) =
        (end.frame(), if is_junction { end.frame().instance()?.source()? } else { at.tested()? });
    require(end.value().truth() == Some(false) && at.statement().kind != Kind::While)?;
    let (certainty, reason) = match (method.name(), is_junction || tested.stands_for_none()) {
        ("__len__", is_optional) => (
            if is_optional { Sure } else { Likely },
            format!(
                "its class has no `__bool__`, so Python asked {}, and a length of 0 is false",
                method.cited()
            ),
        ),
        ("__bool__", is_optional) => (
            if is_optional { Likely } else { Possible },
            format!("{} returned False", method.cited()),
        ),
        _ => return None,
    };
    found!(
        certainty,
        fix = method.place(),
        "{tested} counts as false (is falsy) although it is there: {reason}. `is None` tests for a \
         missing object."
    )
}

fn declined(at: At, end: At) -> Option<Finding> {
    require(matches!(end.value(), Value::NotImplemented))?;
    let outcome = match (at.relation(), at.value().as_bool()) {
        _ if at.raised("TypeError") => "",
        (Some(Relation::Rich(Comparison::Eq)), Some(false)) => ", so they count as unequal",
        _ => return None,
    };
    found!(
        Likely,
        fix = end,
        "{} returned NotImplemented for {}, and so declined. The other operand did not accept \
         either{outcome}.",
        end.frame().cited(),
        end.frame().parameters().nth(1)?.a_type()
    )
    .map(Finding::with_tree)
}

fn answered(at: At, end: At, gave: &Value) -> Option<Finding> {
    let (name, method, shown) = (end.frame().name(), end.frame().cited(), at.show(gave));
    let compares = COMPARISONS.contains(&name);
    match gave {
        _ if gave
            .as_class()
            .or(gave.class())
            .is_some_and(|it| it.name == "NotImplementedError") =>
        {
            found!(
                Sure,
                fix = end,
                "{method} returned NotImplementedError, an exception, which Python takes as the \
                 result. To decline, return the value NotImplemented."
            )
        }
        Value::None if compares => found!(
            Sure,
            fix = end,
            "{method} gave None, as a function does that returns no value, and None counts as \
             false."
        ),
        Value::Int(..0) | Value::Text(..) | Value::Object(_)
            if compares && gave.class().is_none_or(|it| it.is_builtin) && gave.truth()? =>
        {
            found!(
                Likely,
                fix = end,
                "{method} returned {shown}, not a bool. Python takes that as the result, and it \
                 counts as true."
            )
        }
        _ if at.error().is_some() => None,
        _ if name == "__iter__"
            && at.node().is_membership()
            && !at.pair()?.1.value().has("__contains__") =>
        {
            found!(
                Possible,
                fix = end,
                "There is no `__contains__`, so {at} fell back to iterating, and compared with each \
             item that {method} gives."
            )
        }
        _ if compares && gave.as_bool().is_some() || name == "__missing__" => found!(
            Background,
            fix = end.frame().place(),
            "For {at}, Python called {method}, which returned {shown}."
        ),
        _ => None,
    }
}
