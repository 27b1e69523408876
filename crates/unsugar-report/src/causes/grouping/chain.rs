//! Comparisons in a row are one chain, joined by `and`. The result of the first is not compared.
//!
//! ```python
//! word = "python"
//! print("p" in word == True)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Form::Chain { links, answer } = &it.form else { return None };
    found!(Sure, "{}", sentence(links, answer))
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let Kind::Compare(relations) = at.kind() else { return None };
    // `0 <= x < 10` means what it seems to.
    let direction = |relation: &Relation| match relation {
        Relation::Rich(Comparison::Lt | Comparison::Le) => Some(1),
        Relation::Rich(Comparison::Gt | Comparison::Ge) => Some(2),
        Relation::Rich(Comparison::Eq) | Relation::Is => Some(3),
        _ => None,
    };
    let (node, first) = (at.node(), direction(&relations[0]));
    let has_bool = at.operands().any(|it| it.value().as_bool().is_some());
    let is_odd = first.is_none()
        || has_bool
        || relations.iter().any(|it| direction(it) != first)
        || node
            .children()
            .any(|it| matches!(it.kind, Kind::Binary(Arithmetic::And | Arithmetic::Or)));
    require(relations.len() > 1 && is_odd && at.moment() != Moment::Tested)?;
    let operands: Vec<_> =
        node.children()
            .map(|it| {
                if it.is_parenthesized { format!("({})", it.text()) } else { it.text().to_owned() }
            })
            .collect();
    let links: Vec<_> = relations
        .iter()
        .zip(operands.windows(2))
        .map(|(it, sides)| format!("{} {} {}", sides[0], it.symbol(), sides[1]))
        .collect();
    let links: Vec<_> = links.iter().map(String::as_str).collect();
    let sides = at.operands().rev().take(2).rev().map(At::shown);
    found!(
        Sure,
        "{} It compared {}.",
        sentence(&links, links.get(at.operands().len().checked_sub(2)?)?),
        listed(sides)
    )
    .map(Finding::standing_alone)
}

fn sentence(links: &[&str], answer: &str) -> String {
    let (meaning, answer) = (code(&links.join(" and ")), code(answer));
    format!(
        "Comparisons in a row form a chain, so this means {meaning}, and {answer} gave the answer."
    )
}
