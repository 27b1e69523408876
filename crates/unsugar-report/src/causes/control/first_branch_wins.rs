//! Only the first true branch of an `if` and its `elif`s runs, so a wider test hides a narrower one.
//!
//! ```python
//! score = 95
//! if score >= 50: grade = "pass"
//! elif score >= 90: grade = "distinction"
//! print(grade)
//! ```

use crate::causes::prelude::*;

/// Two tests are compared on the whole numbers up to this, and around each number that they name.
const MOST_TRIED: i32 = 120;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let clause = at.node().parent().filter(|it| it.kind == Kind::If && at.truth() == Some(true))?;
    let returns = clause.child(Role::Body)?.children().last()?.kind == Kind::Return;
    let next_ifs = clause.following().take_while(|it| returns && it.kind == Kind::If);
    let mut tests = at.skipped()?.into_iter().chain(next_ifs).filter_map(|it| it.child(Role::Test));
    let (subject, later) = tests.find_map(|later| {
        let subject = narrower_range(at, later).or_else(|| longer_text(at, later));
        Some((subject.or_else(|| subclass(at, later))?, later))
    })?;
    found!(
        Sure,
        "The branches are tested in order, and only the first true one runs. {} was true for {}, \
         so {} was never reached, though it holds too.",
        at.cited(),
        subject.shown(),
        at.run.cited(later)
    )
}

/// The number that is tested, if `later` holds for it too, and for none that `first` turns down.
fn narrower_range<'t>(first: At<'t>, later: Syntax) -> Option<At<'t>> {
    let variables = first
        .node()
        .descendants()
        .filter(|it| !it.is_constant && !matches!(it.kind, Kind::Binary(_)));
    let subject = variables
        .filter_map(|it| first.earlier(it).next())
        .find(|it| it.value().as_number().is_some())?;
    let value = subject.value().as_number()?;
    let holds = |test, value| evaluate(test, subject, value) == Some(1.0);
    require(holds(later, value))?;
    let limits = first
        .node()
        .descendants()
        .chain(later.descendants())
        .filter_map(|it| evaluate(it, subject, value));
    let tried =
        limits.flat_map(|it| [it - 0.5, it, it + 0.5]).chain((0..=MOST_TRIED).map(f64::from));
    tried.filter(|&it| holds(later, it)).all(|it| holds(first.node(), it)).then_some(subject)
}

/// The string that is tested, if `later` looks in the same way for more of it.
fn longer_text<'t>(first: At<'t>, later: Syntax) -> Option<At<'t>> {
    let test = first.tested()?;
    let (subject, sought, method) = match test.builtin_method() {
        Some((subject, method)) => (subject, test.argument(0)?, method),
        None => test
            .pair()
            .filter(|_| test.relation() == Some(Relation::In))
            .map(|it| (it.1, it.0, "in"))?,
    };
    let (before, after) = test.node().text().split_once(sought.node().text())?;
    let written = later.text().strip_prefix(before)?.strip_suffix(after)?;
    let longer = written
        .strip_prefix(['"', '\''])?
        .strip_suffix(['"', '\''])
        .filter(|it| !it.contains('\\'))?;
    let text = subject
        .value()
        .as_text()
        .filter(|_| sought.value().as_text().is_some_and(|it| longer.contains(it)))?;
    let holds = match method {
        "startswith" => text.starts_with(longer),
        "endswith" => text.ends_with(longer),
        _ => method == "in" && text.contains(longer),
    };
    holds.then_some(subject)
}

/// The object that is tested, if `later` is an `isinstance` of a class that is nearer to its own.
fn subclass<'t>(first: At<'t>, later: Syntax) -> Option<At<'t>> {
    let test = first.tested().filter(|it| it.builtin() == Some("isinstance"))?;
    let (subject, base) = (test.argument(0)?, test.argument(1)?.value().as_class()?);
    let [callee, object, class] = later.children().collect::<Vec<_>>()[..] else { return None };
    require(later.kind == Kind::Call && callee.text() == "isinstance")?;
    require(object.text() == subject.node().text())?;
    let mut nearer = subject.value().class()?.mro().take_while(|it| it.number != base.number);
    nearer.any(|it| it.extends(base) && class.name() == Some(&it.name)).then_some(subject)
}

/// What a test of numbers would give, if `subject` had that value. True is 1.
fn evaluate(node: Syntax, subject: At, value: f64) -> Option<f64> {
    let operands =
        || node.children().map(|it| evaluate(it, subject, value)).collect::<Option<Vec<_>>>();
    match node.kind() {
        _ if node.text() == subject.node().text() => Some(value),
        _ if node.is_constant => node.text().replace('_', "").parse().ok(),
        Kind::Name(variable) if variable.owner == 0 => subject
            .globals_named(&variable.name)
            .take(50)
            .filter(|it| it.id < subject.id)
            .last()?
            .value()
            .as_number(),
        Kind::Binary(Arithmetic::Remainder) => match operands()?[..] {
            [left, right] if right > 0.0 => Some(left.rem_euclid(right)),
            _ => None,
        },
        Kind::And => Some(operands()?.iter().all(|it| *it != 0.0).into()),
        Kind::Compare(links) => {
            let operands = operands()?;
            let results = links.iter().zip(operands.windows(2)).map(|(link, it)| match link {
                Relation::Rich(Comparison::Lt) => Some(it[0] < it[1]),
                Relation::Rich(Comparison::Le) => Some(it[0] <= it[1]),
                Relation::Rich(Comparison::Gt) => Some(it[0] > it[1]),
                Relation::Rich(Comparison::Ge) => Some(it[0] >= it[1]),
                Relation::Rich(Comparison::Eq) => Some(it[0] == it[1]),
                _ => None,
            });
            Some(results.collect::<Option<Vec<_>>>()?.iter().all(|it| *it).into())
        }
        _ => None,
    }
}
