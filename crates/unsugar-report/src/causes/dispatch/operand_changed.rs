//! An `__add__` that changes `self` makes `a + b` change `a`.
//!
//! ```python
//! class Purse:
//!     def __init__(self, coins): self.coins = coins
//!     def __add__(self, other):
//!         self.coins += other.coins
//!         return self
//! mine = Purse(1)
//! both = mine + Purse(2)
//! print(mine.coins)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    let user = frame.made_by().filter(|it| {
        matches!(
            it.kind(),
            Kind::Binary(Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Multiply)
                | Kind::Unary(_)
        )
    })?;
    let changed = at.method().map(|it| it.0).or(at.operands().next())?;
    require(changed.life()?.changes().rev().take(50).any(|it| it == at))?;
    let root = std::iter::successors(Some(changed), |it| it.object()).last()?;
    let operand = user.operands().find(|it| it.life().is_some() && it.life() == root.life())?;
    found!(
        Sure,
        "{} called {frame}, where {} modifies the operand {operand} itself, in place. An \
         operator's method should return a new object.",
        user.cited(),
        at.cited()
    )
    .map(|it| it.standing_alone())
}
