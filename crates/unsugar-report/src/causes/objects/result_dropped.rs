//! A method or an operator that returns a new value leaves the old one as it was.
//!
//! ```python
//! title = "my summer trip"
//! title.replace(" ", "-")
//! print(title)
//! ```

use crate::causes::prelude::*;

/// The built-ins that only work out a value.
const PURE: [&str; 10] =
    ["sorted", "reversed", "round", "abs", "int", "float", "str", "list", "set", "tuple"];

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.result().is_some())?;
    let places =
        at.run.named(at.name()?).filter(|it| it.statement().kind == Kind::Expression).take(200);
    let reads = places.filter_map(|it| at.run.last_between(it, binding.id, at));
    let mut reads = reads.filter(|it| it.binding() == Some(binding));
    reads.find_map(|read| {
        let whole = std::iter::successors(Some(read), |it| it.operation())
            .take(6)
            .find(|it| it.is_dropped())?;
        dropped(read, whole)
    })
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(at.is_dropped())?;
    if let Kind::Unary(sign) = at.kind() {
        require(at.operands().all(|it| !matches!(it.kind(), Kind::Unary(_))))?;
        return found!(
            Sure,
            "{} is a statement of its own, with a unary `{}`, and its value is discarded. A line \
             continues the one before only inside parentheses, or after a backslash.",
            at.cited(),
            sign.symbol()
        );
    }
    let read = at.method().map(|it| it.0).or(at.argument(0)).or(at.operands().next())?;
    dropped(read, at)
        .filter(|it| it.certainty == Sure && read.name().is_some() || *at.kind() != Kind::Call)
}

fn dropped(read: At, whole: At) -> Option<Finding> {
    let (value, result, what) = (read.value(), whole.value(), whole.cited());
    if whole.relation() == Some(Relation::Rich(Comparison::Eq)) {
        return found!(
            Sure,
            fix = whole,
            "{what} only compares, and its result is thrown away. To assign, write `=` and not \
             `==`."
        );
    }
    let is_changed = read
        .lives()
        .iter()
        .any(|it| it.changes().rev().take(50).any(|it| read.id < it.id && it.id <= whole.id));
    // Inside a `try`, it may be there to see whether it raises.
    let is_probe =
        whole.node().around().any(|it| it.role == Role::Body && it.has_parent(Kind::Try))
            && whole.builtin().is_some();
    require(
        !result.is_none()
            && !result.is_same(value)
            && !whole.operands().any(|it| it.life().is_some() && it.life() == whole.life())
            && !is_changed
            && !is_probe
            && !value.is_iterator(),
    )?;
    let rule = match is_immutable(value) {
        true => {
            format!("{} is immutable, and is never changed in place", capitalised(&read.a_type()))
        }
        false => "It does not work in place".to_owned(),
    };
    found!(
        only_for_result(read, whole)?,
        fix = whole,
        "{what} returned a new value, {}, which was discarded: nothing assigned it. {rule}, so \
         that left {read} as it was, {}.",
        whole.shown(),
        read.shown()
    )
}

/// How sure it is that an expression does nothing but give its value.
fn only_for_result(read: At, whole: At) -> Option<Certainty> {
    let is_like = whole.value().type_name() == read.value().type_name();
    if let Some(frame) = whole.called() {
        let is_pure = frame.kind() == ScopeKind::Function
            && frame.events().len() < 200
            && !frame.events().any(At::is_effect);
        return (is_pure && is_like).then_some(Likely);
    }
    let is_pure = match (whole.kind(), whole.method()) {
        (Kind::Binary(_) | Kind::Not, _) => {
            read.value().class().is_none_or(|it| it.is_builtin) || is_like
        }
        (Kind::Subscript, _) => is_like && whole.source().is_none(),
        (Kind::Comprehension(..), _) => {
            whole.value().elements().any(|it| !it.is_none()) && whole.callbacks().len() == 0
        }
        (_, Some((receiver, _))) => {
            let is_own = receiver.value().type_name() == whole.value().type_name();
            !whole.takes_out()
                && (is_own && whole.life() != receiver.life() && whole.source().is_none()
                    || is_immutable(receiver.value()) && !receiver.value().has("__fspath__"))
        }
        _ => {
            // `list(map(…))` is a way to run a function for its effect.
            let items = whole.value().items();
            whole.builtin().is_some_and(|it| PURE.contains(&it))
                && (items.is_empty() || !items.iter().all(Value::is_none))
                && whole.callbacks().all(|it| it.frame().name() == "lambda")
        }
    };
    is_pure.then_some(Sure)
}
