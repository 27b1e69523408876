//! Assigning to a name does not change the object that it had, nor any other name for that.
//!
//! ```python
//! def reset(scores):
//!     scores = []
//! scores = [3, 4]
//! reset(scores)
//! print(scores)
//! ```

use super::sharing::still;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| {
        at.result().is_some_and(|it| it.definition().is_none() && it.as_class().is_none())
    })?;
    let is_handed_on = |it: &Syntax| {
        matches!(it.role, Role::Argument | Role::Keyword(_) | Role::Value | Role::Object)
    };
    let places = at.run.named(at.name()?).filter(is_handed_on).take(200);
    let reads = places.filter_map(|it| at.run.last_between(it, binding.id, at));
    reads
        .filter(|it| it.binding() == Some(binding))
        .filter_map(second_name)
        .find_map(|it| rebound(at, it))
}

/// The binding that gave what was read, or an item of it, another name.
fn second_name(read: At) -> Option<At> {
    let user = read.user()?;
    if *user.role() == Role::Callee {
        return user.operation()?.called()?.instance();
    }
    let given = if user.object() == Some(read) { user } else { read };
    given.user().filter(|it| it.moment() == Moment::Bound && it.source() == Some(given))
}

fn rebound(at: At, other: At) -> Option<Finding> {
    let later = other.frame().after(other).take(200).take_while(|it| it.id < at.id);
    let rebinding = later
        .filter(|it| matches!(it.moment(), Moment::Bound | Moment::Unbound))
        .find(|it| it.is_same_variable(other))?;
    let statement = rebinding.statement();
    require(
        matches!(statement.kind, Kind::Assign | Kind::Augmented(_) | Kind::Delete)
            && rebinding.node() != other.node(),
    )?;
    require(!rebinding.value().is_same(other.value()))?;
    let is_parameter = matches!(other.role(), Role::Parameter(_));
    let is_read_later = rebinding.bindings().next_back()?.user().is_some();
    require(match is_parameter {
        true => {
            rebinding.frame().returned().is_none_or(|it| it.value().is_none() || it.is_discarded())
        }
        false => statement.kind != Kind::Assign || !is_read_later,
    })?;
    let new = rebinding.source().map(At::node);
    let is_name = |it: Syntax| it.kind == *other.kind();
    let is_first = new.and_then(|it| it.children().next()).is_some_and(is_name);
    let is_operand = new.is_some_and(|it| it.descendants().any(is_name));
    let how = match new.map(Syntax::kind) {
        Some(Kind::Or) if is_first && !other.value().is_none() => {
            falsy(other, "`or` gave another object")
        }
        _ if !other.value().is_none() && ran_for_false(rebinding, other) => {
            falsy(other, "that line ran")
        }
        Some(Kind::Augmented(_) | Kind::Binary(_)) if is_operand && is_immutable(other.value()) => {
            format!(" {} is immutable, so that made a new object.", capitalised(&other.a_type()))
        }
        _ => String::new(),
    };
    let whose = if is_parameter {
        format!("the local name {other} in {}", other.frame().title())
    } else {
        format!("the name {other}")
    };
    let is_untouched = at.is_untouched(other, at);
    let certainty = match is_read_later {
        false => Sure,
        true if is_untouched => Likely,
        true => Possible,
    };
    found!(
        certainty,
        fix = rebinding,
        "{} only {} {whose}.{how} That does not change the object that it had, so {}{at} {}.",
        at.run.cited(statement),
        if statement.kind == Kind::Delete { "removes" } else { "rebinds" },
        when(is_parameter, "the caller's "),
        if is_untouched { still(at) } else { format!("is {}", at.shown()) }
    )
}

/// Whether it ran under `if not name`, where the name still had the value of `binding`.
fn ran_for_false(at: At, binding: At) -> bool {
    let negation = at.guard().filter(|it| *it.kind() == Kind::Not && it.truth() == Some(true));
    negation.and_then(|it| it.operands().next()?.tested()?.binding()) == Some(binding)
}

fn falsy(value: At, effect: &str) -> String {
    let asked = ["__bool__", "__len__"]
        .into_iter()
        .find(|it| value.class().is_some_and(|class| class.method(it).is_some()));
    let why = asked.map_or("as zero and empty values do".to_owned(), |it| format!("by its `{it}`"));
    format!(" {value} counted as false (is falsy), {why}, so {effect}.")
}
