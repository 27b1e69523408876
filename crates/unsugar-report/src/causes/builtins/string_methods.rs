//! The methods of `str` are literal: `split` keeps empty pieces, `find` gives a position, `join`
//! converts nothing, and `isdigit` knows no sign.
//!
//! ```python
//! print("a  b".split(" "))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (receiver, method) = at.builtin_method()?;
    let text = receiver.value().as_text()?;
    let given = at.argument(0).and_then(|it| it.value().as_text());
    let (certainty, rule) = match method {
        "split" => split(at, text, given?)?,
        "find" | "rfind" => (Likely, find(at)?),
        "join" => return join(at),
        "title" if text.contains('\'') => (
            Likely,
            "starts a new word after any character that is not a letter, an apostrophe too",
        ),
        "capitalize" if text.chars().skip(1).any(char::is_uppercase) => {
            (Possible, "also makes the rest of the string lowercase")
        }
        "isdigit" | "isnumeric" | "isdecimal"
            if !at.result()?.as_bool()? && text.trim().parse::<f64>().is_ok() =>
        {
            (
                Sure,
                "is true only if every character is a digit, and a minus sign, a decimal point or a \
             space is not",
            )
        }
        "replace"
            if text.matches(given?).count() > 1
                && at.operands().len() == 3
                && given?.contains(char::is_alphanumeric) =>
        {
            (Possible, "replaces every occurrence, inside other words too")
        }
        "count" if at.operands().len() == 2 && overlaps(text, given?) => {
            (Likely, "counts only non-overlapping occurrences")
        }
        _ => return None,
    };
    let result = at.show(at.result()?);
    found!(certainty, "{} {rule}. So for {} it gave {result}.", at.cited(), receiver.shown())
}

fn split(at: At, text: &str, separator: &str) -> Option<(Certainty, &'static str)> {
    Some(if text.is_empty() {
        (Sure, "gives at least one piece, even of an empty string, and never an empty list")
    } else if !text.contains(separator)
        && separator.len() > 1
        && separator.chars().all(|it| !it.is_alphanumeric() && text.contains(it))
    {
        (
            Possible,
            "looks for the whole of its argument as one separator, and not for each character",
        )
    } else if !text.contains(separator) {
        (
            Possible,
            at.is_blamed()
                .then_some("did not find the separator, and left the string in one piece")?,
        )
    } else {
        // A `maxsplit` can leave separators alone.
        require(at.result()?.length()? > text.matches(separator).count())?;
        at.result()?.items().iter().find(|it| it.length() == Some(0))?;
        (
            if separator.trim().is_empty() { Likely } else { Possible },
            "splits at every single separator, so two in a row, or a leading or trailing one, give \
             an empty string. Only `split()` without an argument merges runs of whitespace",
        )
    })
}

fn find(at: At) -> Option<&'static str> {
    let mut uses = at.frame().after(at).take(40).filter(|it| it.trail().take(4).any(|it| it == at));
    let is_tested =
        |it: At| it.user().is_some_and(|it| it.truth().is_some() || it.relation().is_some());
    let is_against_zero = |it: At| {
        it.relation() == Some(Relation::Rich(Comparison::Gt))
            && it.operands().all(|it| matches!(it.value(), Value::Int(0)))
    };
    match at.result()? {
        Value::Int(0) if is_against_zero(at.user()?) => {
            Some("returns a position, which is 0 for a match at the very start, and -1 for none")
        }
        Value::Int(-1) if !is_tested(at) && !uses.any(is_tested) => Some(
            "raises nothing when it finds nothing, but returns -1, which as an index is the last character",
        ),
        _ => None,
    }
}

fn join(at: At) -> Option<Finding> {
    let yielded = at.callbacks().filter(|it| it.moment() == Moment::Yielded).map(At::value);
    let mut items =
        at.argument(0).filter(|_| at.raised("TypeError"))?.value().elements().chain(yielded);
    let item = items.find(|it| !it.is_a("str"))?;
    let (shown, kind) = (at.show(item), a(item.type_name()));
    found!(
        Sure,
        "`join` takes only strings, and converts nothing: {shown} is {kind}. Use `map(str, …)`."
    )
}

fn overlaps(text: &str, part: &str) -> bool {
    let starts = text.char_indices().filter(|it| text[it.0..].starts_with(part));
    starts.count() > text.matches(part).count()
}
