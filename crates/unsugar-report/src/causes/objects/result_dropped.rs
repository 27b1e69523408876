//! A method or an operator that returns a new value leaves the old one as it was.
//!
//! ```python
//! title = "my summer trip"
//! title.replace(" ", "-")
//! print(title)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.result().is_some())?;
    let in_statements =
        at.run.named(at.name()?).filter(|it| it.statement().kind == Kind::Expression).take(200);
    let reads = in_statements
        .filter_map(|it| at.run.last_between(it, binding.id, at))
        .filter(|it| it.binding() == Some(binding));
    reads
        .filter_map(|read| {
            let whole = std::iter::successors(Some(read), |it| {
                it.user().filter(|it| it.frame() == read.frame())
            })
            .take(6)
            .find(|it| it.is_dropped())?;
            dropped(read, whole)
        })
        .last()
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(at.is_dropped() && matches!(at.kind(), Kind::Compare(_)))?;
    dropped(at.operands().next()?, at)
}

fn dropped(read: At, whole: At) -> Option<Finding> {
    let (value, result) = (read.value(), whole.value());
    let (what, name) = (format!("{} ({})", whole.code(), whole.line()), read.code());
    require(
        !result.is_none()
            && read
                .life()
                .is_none_or(|it| it.changes().all(|it| it != whole) && whole.life() != Some(it))
            && !matches!(result.shape(), Shape::Suspended(..)),
    )?;
    if matches!(whole.kind(), Kind::Compare(links) if **links == [Relation::Rich(Comparison::Eq)]) {
        return found!(
            Sure,
            fix = whole,
            "{what} only compares, and its result is thrown away. To assign, write `=` and not \
             `==`."
        );
    }
    let is_pure = matches!(
        whole.kind(),
        Kind::Binary(_) | Kind::Unary(_) | Kind::Not | Kind::Subscript | Kind::Comprehension(..)
    ) || matches!(
        whole.builtin(),
        Some(
            "sorted"
                | "reversed"
                | "round"
                | "abs"
                | "int"
                | "float"
                | "str"
                | "list"
                | "set"
                | "tuple"
        )
    ) || whole.builtin_method().is_some_and(|it| {
        !is_mutable(it.0.value()) && !it.0.value().class().is_some_and(|it| it.has("__next__"))
    });
    let is_like = result.type_name() == value.type_name()
        && *whole.kind() == Kind::Call
        && !whole.takes_out();
    let is_changed = || {
        read.life()
            .is_some_and(|it| it.changes_before(whole).next().is_some_and(|it| it.id > read.id))
    };
    require(
        is_pure || is_like && !is_changed() && (whole.called().is_none() || !result.is_same(value)),
    )?;
    let rule = if is_mutable(value) {
        "It does not work in place".to_owned()
    } else {
        format!(
            "{} is immutable, and is never changed in place",
            capitalised(&a(value.type_name()))
        )
    };
    found!(
        if is_pure || whole.called().is_none() { Sure } else { Likely },
        fix = whole,
        "{what} returned a new value, {}, which was discarded: nothing assigned it. {rule}, so \
         {name} is still {}.",
        whole.shown(),
        read.shown()
    )
}
