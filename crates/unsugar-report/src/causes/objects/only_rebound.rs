//! Assigning to a name does not change the object that it had, nor any other name for that.
//!
//! ```python
//! def reset(scores):
//!     scores = []
//! scores = [3, 4]
//! reset(scores)
//! print(scores)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| {
        at.result().is_some_and(|it| it.definition().is_none() && it.as_class().is_none())
    })?;
    let names = at
        .run
        .named(at.name()?)
        .filter(|it| {
            matches!(it.role, Role::Argument | Role::Keyword(_) | Role::Value | Role::Object)
        })
        .take(200);
    let reads = names
        .filter_map(|it| at.run.last_between(it, binding.id, at))
        .filter(|it| it.binding() == Some(binding));
    let holder = |read: At<'_>| {
        let read = read
            .user()
            .filter(|it| it.object() == Some(read) && *it.role() == Role::Value)
            .unwrap_or(read);
        let this =
            || read.user()?.user()?.called()?.instance().filter(|_| *read.role() == Role::Object);
        read.user()
            .filter(|it| it.moment() == Moment::Bound && it.source() == Some(read))
            .or_else(this)
            .map(|it| it.id)
    };
    reads.filter_map(holder).map(|id| at.run.at(id)).find_map(|other| {
        let rebinding = other
            .bindings()
            .find(|it| it.id > other.id && it.id < at.id && it.node() != other.node())?;
        let statement = rebinding.node().statement();
        require(
            matches!(statement.kind, Kind::Assign | Kind::Augmented(_) | Kind::Delete)
                && !rebinding.value().is_same(other.value()),
        )?;
        let is_parameter = matches!(other.role(), Role::Parameter(_));
        let is_lost = rebinding
            .frame()
            .returned()
            .is_none_or(|it| it.value().is_none() || it.user().is_some_and(At::is_dropped));
        require(if is_parameter {
            is_lost
        } else {
            matches!(statement.kind, Kind::Augmented(_) | Kind::Delete)
                || rebinding.user().is_none()
        })?;
        let immutable = if is_mutable(other.value()) || statement.kind == Kind::Delete {
            String::new()
        } else {
            format!(" {} is immutable, so that made a new object.", capitalised(&other.a_type()))
        };
        let whose = if is_parameter {
            format!("the local name {} in {}", other.code(), other.frame().title())
        } else {
            format!("the name {}", other.code())
        };
        found!(
            if rebinding.bindings().next_back()?.user().is_none() { Sure } else { Likely },
            fix = rebinding,
            "{} ({}) only rebinds {whose}.{immutable} The object that it had is not changed, so \
             {}{} is still {}.",
            code(statement.text()),
            rebinding.line(),
            if is_parameter { "the caller's " } else { "" },
            at.code(),
            at.shown()
        )
    })
}
