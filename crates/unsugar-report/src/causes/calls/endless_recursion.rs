//! A function that calls itself needs a base case that it reaches, within about a thousand calls.
//!
//! ```python
//! def halve(number): return 0 if number == 0 else halve(number - 2)
//! halve(5)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, earlier) = recurring(at)?;
    let again = frame.made_by()?;
    let mut pairs = frame.parameters().zip(earlier.parameters());
    let is_same = pairs.all(|(a, b)| a.value().is_same(b.value()) && a.is_untouched(b, a));
    let arguments = listed(frame.parameters().take(3).map(|it| format!("{it} = {}", it.shown())));
    let how = match is_same {
        _ if arguments.is_empty() => "and that chain of calls reached no base case".to_owned(),
        true => "with the same arguments again, and reached no base case".to_owned(),
        false => format!("and that chain of calls had reached no base case by {arguments}"),
    };
    found!(
        Likely,
        fix = again,
        "{frame} calls itself through {}, {how}. Python limits the depth of recursion, and does \
         not optimise tail calls.",
        again.cited()
    )
}

/// For a RecursionError that is asked about, the last two runs of the function that recurs.
pub(in crate::causes) fn recurring(at: At) -> Option<(Frame, Frame)> {
    require(at.error()?.is_a("RecursionError") && at == at.question())?;
    at.frame().outwards().take(8).filter(|it| it.is_function()).find_map(|frame| {
        Some((frame, frame.outwards().skip(1).take(4).find(|it| it.node() == frame.node())?))
    })
}
