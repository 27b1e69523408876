//! Comparisons in a row are one chain, joined by `and`. The result of the first is not compared.
//!
//! ```python
//! word = "python"
//! print("p" in word == True)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Form::Chain { links, answer } = &it.form else { return None };
    let relations = it.parts.iter().filter_map(|part| match part.step.function()? {
        Function::Compare(comparison) => Some(Relation::Rich(comparison)),
        Function::Contains => Some(Relation::In),
        Function::Is => Some(Relation::Is),
        Function::IsNot => Some(Relation::IsNot),
        _ => None,
    });
    let mut compared = it
        .parts
        .iter()
        .filter(|part| part.step.operands.len() == 2)
        .flat_map(|part| &part.step.operands);
    require(!reads_as_meant(relations) || compared.any(|it| it.as_bool().is_some()))?;
    found!(Sure, "{}", sentence(&links.join(" and "), answer))
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let Kind::Compare(relations) = at.kind() else { return None };
    require(relations.len() > 1 && at.result().is_some())?;
    let is_odd = |it: At| {
        it.value().as_bool().is_some()
            || matches!(it.kind(), Kind::Binary(Arithmetic::And | Arithmetic::Or))
    };
    require(!reads_as_meant(relations.iter().copied()) || at.operands().any(is_odd))?;
    let written = |it: Syntax| {
        if it.is_parenthesized { format!("({})", it.text()) } else { it.text().to_owned() }
    };
    let sides: Vec<_> = at.node().children().map(written).collect();
    let link =
        |(relation, sides): (&Relation, &[String])| sides.join(&format!(" {} ", relation.symbol()));
    let links: Vec<_> = relations.iter().zip(sides.windows(2)).map(link).collect();
    let answer = links.get(at.operands().len().checked_sub(2)?)?;
    let compared = listed(at.operands().rev().take(2).rev().map(At::shown));
    found!(Sure, "{} It compared {compared}.", sentence(&links.join(" and "), answer))
        .map(Finding::standing_alone)
}

/// As `0 <= x < 10` and `a == b == c` do.
fn reads_as_meant(relations: impl Iterator<Item = Relation> + Clone) -> bool {
    use Comparison::{Eq, Ge, Gt, Le, Lt};
    let families = [
        [Lt, Le].map(Relation::Rich),
        [Gt, Ge].map(Relation::Rich),
        [Relation::Rich(Eq), Relation::Is],
    ];
    families.iter().any(|family| relations.clone().all(|it| family.contains(&it)))
}

fn sentence(meaning: &str, answer: &str) -> String {
    let (meaning, answer) = (code(meaning), code(answer));
    format!(
        "Comparisons in a row form a chain, so this means {meaning}, and {answer} gave the answer."
    )
}
