//! A dict or a frame does not have the key. The history shows where it was built and last changed.
//!
//! ```python
//! stock = {"tea": 1, "jam": 2}
//! del stock["tea"]
//! print(stock["tea"])
//! ```

use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("KeyError"))?;
    let missing = at.value().as_exception()?.arguments.first()?;
    let table = at.object().or(at.method().map(|it| it.0))?;
    if let Shape::Array(array) = table.value().shape() {
        let mentioned = |it: &&At| {
            it.value().as_text().is_some_and(|name| {
                missing
                    .as_text()
                    .is_some_and(|text| text == name || text.contains(&format!("'{name}'")))
                    && !array.columns.iter().any(|it| it == name)
            })
        };
        let parts: Vec<_> =
            at.operands().flat_map(|it| it.origin().operands().chain([it])).collect();
        return column(table, parts.iter().find(mentioned)?.value().as_text()?, &array.columns);
    }
    let removes = |it: &At| {
        it.operand(Role::Key).or(it.argument(0)).is_some_and(|key| key.value().is_same(missing))
            || it.method().is_some_and(|it| it.1 == "clear")
    };
    if let Some(change) =
        table.life()?.changes_before(at).take(200).find(removes).filter(|it| {
            it.moment() != Moment::Stored || it.node().statement().kind == Kind::Delete
        })
    {
        return found!(
            Likely,
            fix = change,
            "{} has no key {} any more: {} removed it.",
            table.code(),
            at.show(missing),
            the_change(change)
        );
    }
    let whole = at.dispatch().and_then(|it| it.operands.first()).unwrap_or(table.value());
    require(whole.container() == Some(Container::Dict))?;
    let rule = if at.node().is_target() {
        " An augmented assignment reads the item first, so the key must exist already."
    } else {
        ""
    };
    let keys = listed(
        whole
            .elements()
            .take(6)
            .map(|it| at.show(it))
            .chain((whole.length() > Some(6)).then(|| "more".to_owned())),
    );
    found!(
        if rule.is_empty() { Background } else { Likely },
        "{} has no key {}. {}.{rule}",
        table.code(),
        at.show(missing),
        if keys.is_empty() { "It is empty".to_owned() } else { format!("Its keys are {keys}") }
    )
}

/// Follows a frame back to the step at which it lost the column.
fn column(table: At, name: &str, columns: &[unsugar_record::SmolStr]) -> Option<Finding> {
    let columns_of = |it: At<'_>| {
        if let Shape::Array(array) = it.value().shape() {
            array.columns.clone()
        } else {
            Vec::new()
        }
    };
    let has_it = |it: At| columns_of(it).iter().any(|it| it == name);
    let (mut pending, mut steps) = (std::collections::VecDeque::from([table]), 0);
    while let Some(next) = pending.pop_front().filter(|_| steps < 400) {
        steps += 1;
        let step = next.origin();
        let changes = next.life().into_iter().flat_map(|life| {
            life.changes_before(next).filter_map(move |it| Some((it, it.changed(life)?)))
        });
        let inputs = step.operands().flat_map(|it| {
            it.object()
                .filter(|_| *it.role() == Role::Callee)
                .into_iter()
                .chain([it])
                .chain(it.operands().filter(move |_| matches!(it.kind(), Kind::Display(_))))
        });
        let inputs: Vec<_> = inputs
            .filter(|it| it.value().class().is_some_and(|it| it.package() == "pandas"))
            .collect();
        if let Some((step, _)) = changes
            .into_iter()
            .find(|it| has_it(it.1))
            .or(inputs.iter().find(|it| has_it(**it)).map(|it| (step, *it)))
        {
            let near = columns
                .iter()
                .filter(|it| it.starts_with(name) || nearest(name, [&***it]).is_some())
                .map(|it| format!("'{}'", literal(it)));
            let near = Some(listed(near))
                .filter(|it| !it.is_empty())
                .map(|it| format!(" It has {it} instead."))
                .unwrap_or_default();
            return found!(
                Sure,
                fix = step,
                "{} has no column '{}'. It was there until {} ({}), whose result lacks it.{near}",
                table.code(),
                literal(name),
                step.code(),
                step.line()
            );
        }
        pending.extend(inputs);
    }
    let near = nearest(name, columns.iter().map(|it| &**it))
        .map(|it| format!(" It has '{}', which is spelt nearly the same.", literal(it)));
    found!(
        if near.is_some() { Sure } else { Background },
        "{} has no column or label '{}'.{}",
        table.code(),
        literal(name),
        near.unwrap_or_default()
    )
    .filter(|_| !columns.is_empty())
}
