//! What a line of the history did, and what it read, in a few words.

use crate::run::{At, is_mutable};
use crate::words::shortened;
use unsugar_record::outline::{Kind, Role};
use unsugar_record::{Moment, Shape};

const MOST_INPUTS: usize = 3;
const NAME_WIDTH: usize = 30;
const VALUE_WIDTH: usize = 50;

pub(super) fn deed(event: At) -> String {
    let name = shortened(event.node().text(), NAME_WIDTH);
    let value = shortened(&event.shown(), VALUE_WIDTH) + &label(event).unwrap_or_default();
    let class = event.value().type_name();
    let is_known = event.value().is_known();
    match (event.moment(), event.kind(), event.role()) {
        (Moment::Failed | Moment::Raised, ..) if event.origin().node() == event.node() => {
            let error = event.run.show.error(event.value());
            format!("raised {}", shortened(&error.to_string(), VALUE_WIDTH))
        }
        (Moment::Failed | Moment::Raised, ..) => format!("let the {class} through"),
        (Moment::Caught, ..) => format!("caught the {class}"),
        (Moment::Tested, ..) => format!("was {}", value.to_lowercase()),
        (Moment::Left, ..) => "ended without `return`".to_owned(),
        (Moment::Returned, ..) => format!("returned {value}"),
        (Moment::Yielded, ..) => format!("yielded {value}"),
        (Moment::Unbound, ..) => format!("deleted {name}"),
        (Moment::Bound, _, Role::Target) if is_definition(event) => format!("defined {name}"),
        (Moment::Bound, ..) if is_known => format!("{} = {value}", event.name().unwrap_or(&name)),
        (Moment::Stored, Kind::Attribute(_), _) if is_known => format!("{name} = {value}"),
        _ if let Some(changed) = changed(event) => format!("changed {changed}"),
        (Moment::Evaluated, _, Role::Default) => format!("made the default {value}"),
        (Moment::Evaluated, _, Role::Iterable) => format!("looped over {value}"),
        _ if event.is_dropped() && event.value().is_none() => "ran".to_owned(),
        (Moment::Evaluated | Moment::Decorated, ..) => format!("gave {value}"),
        _ => "ran".to_owned(),
    }
}

fn is_definition(event: At) -> bool {
    matches!(event.node().statement().kind, Kind::Function(_) | Kind::Class(_))
}

/// ` (a new list #1)`, for a container that is changed at some time.
fn label(event: At) -> Option<String> {
    let value = Some(event.value()).filter(|it| is_mutable(it) && it.container().is_some())?;
    let life = event.life().filter(|it| it.changes().len() > 0)?;
    let is_new = life.born().node().statement() == event.node().statement();
    Some(format!(" ({}{})", if is_new { "a new " } else { "" }, life.label(value)))
}

fn changed(event: At) -> Option<String> {
    let mut reached = event.method().map(|it| it.0).into_iter().chain(event.operands());
    reached.find_map(|operand| {
        let life = operand.life().filter(|life| life.changes().any(|it| it == event))?;
        Some(life.label(operand.value()))
    })
}

/// The first variables and attributes that it read on its line, with their values.
pub(super) fn inputs(event: At) -> Vec<String> {
    let is_here = |it: &At| it.frame() == event.frame() && it.line_number() == event.line_number();
    let (mut found, mut pending) = (Vec::<At>::new(), vec![event]);
    while found.len() < MOST_INPUTS
        && let Some(next) = pending.pop()
    {
        if next == event || !is_data_by_name(next) {
            pending.extend(next.operands().take(16).rev().filter(is_here));
        } else if tells_more(next, event) {
            found.retain(|it| it.node().text() != next.node().text());
            found.push(next);
        }
    }
    let input = |it: At| format!("{} = {}", it.node().text(), shortened(&it.shown(), VALUE_WIDTH));
    found.into_iter().map(input).collect()
}

/// `total` or `self.lines`, unless that is a function, a class or a module.
fn is_data_by_name(event: At) -> bool {
    use Shape::{Builtin, Class, Function, Method, Module};
    let mut path = event.node().descendants();
    let is_code = matches!(
        event.value().shape(),
        Function(_) | Method(..) | Builtin(..) | Class(_) | Module(_)
    );
    event.result().is_some()
        && !is_code
        && path.all(|it| matches!(it.kind, Kind::Name(_) | Kind::Attribute(_)))
}

/// Whether the input says something that the event's deed does not.
fn tells_more(input: At, event: At) -> bool {
    let is_changed = input.life().is_some_and(|it| it.changes().any(|it| it == event));
    let is_only_numbered = input.shown().starts_with('<');
    event.source() != Some(input)
        && !is_changed
        && !is_only_numbered
        && input.name() != Some("self")
}
