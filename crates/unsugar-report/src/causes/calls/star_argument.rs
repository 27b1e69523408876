//! Without a `*` or `**`, a container is one argument. With a `*`, a string is many.
//!
//! ```python
//! def count(*items): return len(items)
//! def report(*items): return count(items)
//! print(report("a", "b"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[string_unpacked, sequence_whole, mapping_whole])
}

fn string_unpacked(at: At) -> Option<Finding> {
    let is_text = |it: &At| {
        *it.role() == Role::Element && it.value().is_a("str") && it.value().length() > Some(1)
    };
    let text = at.operands().find(is_text)?;
    require(
        at.raised("TypeError") && at.callee().is_some()
            || *at.role() == Role::Parameter(Parameter::Rest),
    )?;
    found!(
        Sure,
        fix = text,
        "The `*` before {} unpacked the string {} into its characters, each a separate argument.",
        text.cited(),
        text.shown()
    )
}

fn sequence_whole(at: At) -> Option<Finding> {
    require(*at.role() == Role::Parameter(Parameter::Rest) && at.operands().len() == 1)?;
    let [only] = at.value().all_items()? else { return None };
    let argument = at.argument(0).filter(|_| only.is_a("tuple") || only.is_a("list"))?;
    // A wrapper hands on whatever it gets.
    let mut uses =
        at.frame().node().descendants().filter(|it| it.variable() == at.node().variable());
    require(uses.all(|it| it.parent().is_none_or(|it| it.kind != Kind::Starred)))?;
    let is_forwarded = argument.binding().is_some_and(|it| it.role() == at.role());
    found!(
        if is_forwarded { Sure } else { Likely },
        fix = argument,
        "{} passes the {} {argument} without a `*`, so it is not unpacked: it arrives as a single \
         argument, and `*{}` is the tuple {}.",
        at.frame().made_by()?.cited(),
        only.type_name(),
        at.name()?,
        at.shown()
    )
}

fn mapping_whole(at: At) -> Option<Finding> {
    require(*at.role() == Role::Parameter(Parameter::Positional) && at.value().is_a("dict"))?;
    let argument = at.source().filter(|it| *it.role() == Role::Argument)?;
    let is_key = |it: At| at.value().elements().any(|key| key.as_text() == it.name());
    require(
        at.frame()
            .parameters()
            .any(|it| is_key(it) && (it == at || it.binding_default().is_some())),
    )?;
    found!(
        Likely,
        fix = argument,
        "{} passes the dict {argument} without `**`, so it is not unpacked into keywords: it is \
         one positional argument, which filled {at}.",
        at.frame().made_by()?.cited()
    )
}
