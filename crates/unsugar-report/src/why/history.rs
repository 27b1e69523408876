//! The lines of a slice that a person would look at first, each with what it did.

use crate::run::{At, Id, Run, is_mutable};
use crate::show::Place;
use crate::words::{grouped, plain, shortened};
use rustc_hash::FxHashMap;
use serde::Serialize;
use unsugar_record::outline::{Kind, Role};
use unsugar_record::{Moment, Shape};

const MOST_INPUTS: usize = 3;
/// How much further a line counts as being, if it computes and decides nothing.
const ONLY_HANDS_ON: u32 = 25;

#[derive(Debug, Serialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub place: Place,
    pub source: String,
    pub text: String,
}

/// At most `most` entries, those of the `evidence` among them, and how many more there are.
pub(super) fn of<'t>(
    run: &'t Run<'t>,
    slice: &[(At<'t>, u32)],
    evidence: &[Id],
    most: usize,
) -> (Vec<Entry>, usize) {
    let Some(&(question, _)) = slice.first() else { return (Vec::new(), 0) };
    let mut lines = FxHashMap::<_, (u32, At)>::default();
    let ranked = slice.iter().filter(|it| is_news(it.0)).map(|&(event, distance)| {
        (event, 1 + distance + if works(event) { 0 } else { ONLY_HANDS_ON })
    });
    for (event, rank) in evidence.iter().map(|&id| (run.at(id), 0)).chain(ranked) {
        let line = (&*event.frame().file().path, event.line_number());
        let best = lines.entry(line).or_insert((rank, event));
        if rank < best.0 {
            *best = (rank, event);
        }
    }
    let mut best: Vec<_> = lines.into_values().map(|(rank, event)| (rank, root(event))).collect();
    // The question's own line is shown above, and is repeated only for the values that it read.
    best.retain(|(_, event)| *event != root(question) || !inputs(*event).is_empty());
    best.sort_by_key(|(rank, event)| (*rank, std::cmp::Reverse(event.id)));
    let omitted = best.len().saturating_sub(most);
    best.truncate(most);
    best.sort_by_key(|(_, event)| event.id);
    (best.into_iter().map(|(_, event)| entry(event, question)).collect(), omitted)
}

/// False for what any reader knows: that a `def` defines and an `import` imports.
fn is_news(event: At) -> bool {
    let is_code = || {
        matches!(
            event.value().shape(),
            Shape::Function(_) | Shape::Class(_) | Shape::Module(_) | Shape::Builtin(..)
        )
    };
    match (event.moment(), event.node().statement().kind()) {
        (Moment::Entered | Moment::Shared | Moment::Ended, _) => false,
        (Moment::Left, _) => {
            !event.value().is_known() && event.user().and_then(At::source) == Some(event)
        }
        (_, Kind::Function(_) | Kind::Class(_)) => {
            event.node().outwards().any(|it| it.role == Role::Default) || event.error().is_some()
        }
        (_, Kind::Import { .. }) => !is_code(),
        _ => true,
    }
}

/// Whether it computes, decides or changes something, or is a constant that could be wrong.
fn works(event: At) -> bool {
    match (event.moment(), event.kind()) {
        (Moment::Evaluated, Kind::Name(_) | Kind::Attribute(_))
        | (Moment::Returned | Moment::Yielded, _) => false,
        (Moment::Evaluated, Kind::Call) => event.called().is_none(),
        (Moment::Bound, _) => event.binding().is_none() && event.source().is_none(),
        (Moment::Raised, _) => event.source().is_none(),
        _ => true,
    }
}

/// The last event on its line that it led to within its statement.
fn root<'t>(event: At<'t>) -> At<'t> {
    let is_above = |inner: At, outer: &At| {
        outer.frame() == inner.frame()
            && outer.node().statement() == inner.node().statement()
            && outer.line_number() == event.line_number()
            && inner.moment() != Moment::Bound
            && !matches!(outer.moment(), Moment::Left | Moment::Ended)
            && !matches!(outer.kind(), Kind::Function(_) | Kind::Class(_))
    };
    // An argument's first user is the parameter that it filled.
    let user = |it: At<'t>| {
        it.user().and_then(|user| {
            if user.frame() == it.frame() { Some(user) } else { user.frame().made_by() }
        })
    };
    std::iter::successors(Some(event), |&it| {
        user(it).filter(|outer| outer.id > it.id && is_above(it, outer))
    })
    .last()
    .unwrap_or(event)
}

fn entry(event: At, question: At) -> Entry {
    let text = &event.frame().file().outline.text;
    let source =
        text.split('\n').nth((event.line_number() as usize).saturating_sub(1)).unwrap_or_default();
    let mut parts = Vec::from_iter((event != root(question)).then(|| deed(event)));
    parts.extend(Some(inputs(event).join(", ")).filter(|it| !it.is_empty()));
    let runs = event
        .run
        .runs(event.node())
        .filter(|it| it.moment() == event.moment() && it.section() == event.section());
    let count = match runs.take_while(|it| it.id <= question.id).count() as u64 {
        count @ 2.. if event.run.is_whole(0, question.id) => format!(" (×{})", grouped(count)),
        _ => String::new(),
    };
    Entry {
        place: event.place(),
        source: shortened(source.trim(), 200),
        text: plain(&(parts.join("; ") + &count)),
    }
}

/// What an event did.
fn deed(event: At) -> String {
    let show = &event.run.show;
    let (name, value) = (shortened(event.node().text(), 30), event.shown());
    let changed = || {
        let reached = event.method().map(|it| it.0).into_iter().chain(event.operands());
        let mut changed = reached
            .filter_map(|it| Some((it.life()?, it.value())))
            .filter(|(life, _)| life.changes().any(|it| it == event));
        changed.next().map(|(life, value)| life.label(value))
    };
    let label = || {
        let life = event.life().filter(|it| {
            is_mutable(event.value())
                && event.value().container().is_some()
                && it.changes().len() > 0
        })?;
        let is_new = life.born().node().statement() == event.node().statement();
        Some(format!(" ({}{})", if is_new { "a new " } else { "" }, life.label(event.value())))
    };
    let label = || label().unwrap_or_default();
    match (event.moment(), event.kind()) {
        (Moment::Failed | Moment::Raised, _)
            if event.trail().all(|it| it.node() == event.node()) =>
        {
            format!("raised {}", shortened(&show.error(event.value()).to_string(), 80))
        }
        (Moment::Failed | Moment::Raised, _) => {
            format!("let the {} through", event.value().type_name())
        }
        (Moment::Caught, _) => format!("caught the {}", event.value().type_name()),
        (Moment::Tested, _) => format!("was {}", value.to_lowercase()),
        (Moment::Left, _) => "ended without `return`".to_owned(),
        (Moment::Returned, _) => format!("returned {value}{}", label()),
        (Moment::Yielded, _) => format!("yielded {value}"),
        (Moment::Unbound, _) => format!("deleted {name}"),
        (Moment::Bound, _)
            if matches!(event.node().statement().kind, Kind::Function(_) | Kind::Class(_))
                && *event.role() == Role::Target =>
        {
            format!("defined {name}")
        }
        (Moment::Bound, _) if event.value().is_known() => {
            format!("{} = {value}{}", event.name().unwrap_or_default(), label())
        }
        (Moment::Stored, Kind::Attribute(_)) if event.value().is_known() => {
            format!("{name} = {value}{}", label())
        }
        _ if let Some(changed) = changed() => format!("changed {changed}"),
        (Moment::Evaluated, _) if *event.role() == Role::Default => {
            format!("made the default {value}{}", label())
        }
        (Moment::Evaluated, _) if *event.role() == Role::Iterable => format!("looped over {value}"),
        (Moment::Evaluated | Moment::Decorated, _)
            if !event.value().is_none()
                || event.node().parent().is_some_and(|it| it.kind != Kind::Expression) =>
        {
            format!("gave {value}")
        }
        _ => "ran".to_owned(),
    }
}

/// The first variables and attributes that it read, with their values.
fn inputs(event: At) -> Vec<String> {
    let (mut found, mut pending) = (Vec::<(&str, String)>::new(), vec![event]);
    while let Some(next) = pending.pop().filter(|_| found.len() < MOST_INPUTS) {
        let is_path = next
            .node()
            .descendants()
            .all(|it| matches!(it.kind, Kind::Name(_) | Kind::Attribute(_)));
        let is_data = !matches!(
            next.value().shape(),
            Shape::Function(_)
                | Shape::Method(..)
                | Shape::Builtin(..)
                | Shape::Class(_)
                | Shape::Module(_)
        );
        let is_known = found.iter().any(|it| it.0 == next.node().text());
        if is_path && is_data && next.result().is_some() && next != event {
            let is_shown = event.source() == Some(next)
                || *next.role() == Role::Object
                    && next.user().is_some_and(|it| it.moment() == Moment::Stored);
            found.extend(
                (!is_known && !is_shown && next.name() != Some("self"))
                    .then(|| (next.node().text(), shortened(&next.shown(), 44))),
            );
        } else {
            let is_here =
                |it: &At| it.frame() == event.frame() && it.line_number() == event.line_number();
            pending.extend(
                next.operands().take(16).filter(is_here).collect::<Vec<_>>().into_iter().rev(),
            );
        }
    }
    found.into_iter().map(|(name, value)| format!("{name} = {value}")).collect()
}
