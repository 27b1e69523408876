//! `in` searches a dict's keys, a string's substrings, and a list's whole items.
//!
//! ```python
//! ages = {"Ida": 34}
//! print(34 in ages)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (container, item) = it.of(Function::Contains).and(it.operands())?;
    require(container.class().is_none_or(|it| it.method("__contains__").is_none()))?;
    match it.step().answer()? {
        true => substring(it, container.as_text()?, item.as_text()?),
        false => value_of_dict(it, container, item)
            .or_else(|| between_steps(it, container, item))
            .or_else(|| sublist(it, container, item))
            .or_else(|| inside_element(it, container, item)),
    }
}

fn substring(it: &Dispatch, text: &str, part: &str) -> Option<Finding> {
    if part.is_empty() {
        return found!(Sure, "The empty string is a substring of every string, so `in` finds it.");
    }
    let is_part_of_word = part.chars().count() > 1
        && part.chars().all(char::is_alphanumeric)
        && !has_word(text, part);
    require(is_part_of_word && it.event.is_some())?;
    found!(
        Likely,
        fix = it.origin(0),
        "{} is a string, so `in` looks for a substring, not for a whole word or item. {} is part \
         of it.",
        it.with_value(0),
        it.with_value(1)
    )
}

fn value_of_dict(it: &Dispatch, dict: &Value, item: &Value) -> Option<Finding> {
    require(dict.entries().any(|entry| entry.1.is_same(item)))?;
    let could_be_key = dict.elements().any(|key| key.type_name() == item.type_name());
    require(!could_be_key || item.is_a("str"))?;
    found!(
        if could_be_key { Likely } else { Sure },
        "`in` on a dict searches its keys only, and {} is one of the values of {}.",
        it.value(item),
        it.operand(0)
    )
}

fn between_steps(it: &Dispatch, range: &Value, item: &Value) -> Option<Finding> {
    require(range.is_a("range") && item.is_a("float") && item.as_number()?.fract().abs() > 0.0)?;
    found!(
        Sure,
        "A range holds only whole numbers, and is no interval, so {} is never in one. Compare with \
         `<=` and `<`.",
        it.with_value(1)
    )
}

fn sublist(it: &Dispatch, container: &Value, item: &Value) -> Option<Finding> {
    let parts = item.all_items().filter(|it| !it.is_empty())?;
    require(parts.iter().all(|part| container.elements().any(|it| it.is_same(part))))?;
    found!(
        Sure,
        "`in` looks for one element that equals the whole of {}, and is no test for a sublist or a \
         subset.",
        it.value(item)
    )
}

fn inside_element(it: &Dispatch, container: &Value, item: &Value) -> Option<Finding> {
    let holds = |element: &&Value| match element.as_text().zip(item.as_text()) {
        Some((text, part)) => part.len() > 1 && has_word(text, part),
        None => {
            element.type_name() != item.type_name() && element.parts().any(|it| it.is_same(item))
        }
    };
    found!(
        Likely,
        "`in` compares with each whole element of {}, and {} is only part of the element {}.",
        it.operand(0),
        it.value(item),
        it.value(container.elements().find(holds)?)
    )
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == word)
}
