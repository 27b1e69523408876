//! From what is asked to the event that it is about.

use super::Asked;
use crate::run::{At, Run};
use crate::show::{Place, quoted};
use crate::syntax::briefly;
use crate::tree::Ending;
use unsugar_record::outline::{Kind, Role, ScopeKind, Syntax};
use unsugar_record::{Line, Location, Moment, Shape, Value};

pub enum Question {
    /// Its last run, or why it never ran.
    Line(Line),
    /// The same, where the recorder was not told to keep what led to it.
    LineInHindsight(Line),
    /// The exception that ended the program, and its traceback.
    Failure(Value, Vec<Location>),
    /// That of the main file's last statement.
    LastValue,
    LastPrinted,
}

pub(super) struct Subject<'t> {
    pub asked: Asked,
    /// None if no watched code had a part in it.
    pub event: Option<At<'t>>,
    /// The statement that never ran. The event is then what passed it by.
    pub passed_by: Option<Syntax<'t>>,
}

impl Question {
    pub(super) fn find<'t>(&self, run: &'t Run<'t>) -> Result<Subject<'t>, String> {
        let event = match self {
            Self::Line(line) => return last_run(run, line),
            Self::LineInHindsight(line) => return last_run(run, line).and_then(|it| sure(run, it)),
            Self::Failure(error, traceback) => {
                let passes = run.all().rfind(|it| it.error().is_some_and(|it| it.is_same(error)));
                let Some(first) =
                    passes.and_then(|it| it.trail().filter(|it| it.error().is_some()).last())
                else {
                    let place = traceback.last().map(|it| run.show.place(&it.file, it.line));
                    return Ok(unwatched(run, place, Ending::Raised(run.show.error(error))));
                };
                Some(first)
            }
            Self::LastPrinted => {
                run.all().rfind(|it| printed(*it).is_some()).or_else(|| last_value(run))
            }
            Self::LastValue => last_value(run),
        };
        Ok(event.map_or_else(
            || unwatched(run, None, Ending::Returned("nothing ran".to_owned())),
            about,
        ))
    }
}

/// Events that were dropped may have held a later run of a line, or its only one.
fn sure<'t>(run: &Run, subject: Subject<'t>) -> Result<Subject<'t>, String> {
    let found = subject.event.filter(|_| subject.passed_by.is_none()).map(|it| it.id);
    if run.gaps.last().is_none_or(|gap| Some(gap.0) <= found) {
        return Ok(subject);
    }
    Err(format!(
        "the last run of {} may be among the events that were dropped to bound memory. It is kept \
         if the line is named when recording begins",
        subject.asked.place
    ))
}

fn unwatched<'t>(run: &Run, place: Option<Place>, ending: Ending) -> Subject<'t> {
    let place = place.unwrap_or_else(|| run.show.place(&run.files[0].path, 1));
    Subject {
        asked: Asked { place, source: String::new(), ending, verb: "" },
        event: None,
        passed_by: None,
    }
}

fn about(event: At) -> Subject {
    let (show, node) = (&event.run.show, event.node());
    let (verb, ending) = match (event.error(), printed(event), event.moment()) {
        (Some(error), ..) => ("raised", Ending::Raised(show.error(error))),
        (_, Some(text), _) => ("printed", Ending::Returned(text)),
        _ if !event.value().is_known() => ("", Ending::Returned("ran".to_owned())),
        (.., Moment::Tested) => ("was", Ending::Returned(show.value(event.value()))),
        (.., Moment::Bound | Moment::Stored) => {
            ("assigned", Ending::Returned(show.value(event.value())))
        }
        (.., Moment::Returned) => ("returned", Ending::Returned(show.value(event.value()))),
        _ => ("gave", Ending::Returned(show.value(event.value()))),
    };
    let whole = Some(node.statement())
        .filter(|it| it.lines.1 - it.lines.0 < 3 && it.kind != Kind::Module)
        .unwrap_or(node);
    let asked =
        Asked { place: event.place(), source: briefly(whole.text(), |name| name), ending, verb };
    Subject { asked, event: Some(event), passed_by: None }
}

/// What a call of `print` printed, as far as its arguments tell.
fn printed(call: At) -> Option<String> {
    let writes = || {
        call.method()
            .is_some_and(|(stream, name)| name == "write" && stream.name() == Some("stdout"))
    };
    call.result().filter(|_| {
        call.builtin() == Some("print") || call.library("pprint").is_some() || writes()
    })?;
    let show = &call.run.show;
    let mut texts =
        call.callbacks().filter(|it| matches!(it.frame().name(), "__str__" | "__repr__"));
    let shown: Vec<_> =
        (call.operands().filter(|it| matches!(it.role(), Role::Argument | Role::Element)))
            .map(|it| match it.value().shape() {
                Shape::Opaque if it.value().object().is_some() => {
                    texts.next().map_or(it.value(), At::value)
                }
                _ => it.value(),
            })
            .map(|value| show.value(value))
            .collect();
    Some(if shown.is_empty() { quoted("") } else { shown.join(", ") })
}

fn last_value<'t>(run: &'t Run<'t>) -> Option<At<'t>> {
    let main =
        run.frames().rfind(|frame| frame.file().is_main && frame.kind() == ScopeKind::Module)?;
    main.events().rfind(|it| it.value().is_known())
}

fn last_run<'t>(run: &'t Run<'t>, line: &Line) -> Result<Subject<'t>, String> {
    // Every cell of a notebook is a main file.
    let main = run.files.iter().rfind(|file| file.is_main).map(|file| &file.path);
    let files: Vec<_> =
        run.files.iter().filter(|file| line.is_in(&file.path, Some(&file.path) == main)).collect();
    let last = files.last().ok_or_else(|| {
        format!("{} was never imported", line.file.as_deref().unwrap_or("the main file"))
    })?;
    let number = line.number;
    let nodes =
        || files.iter().flat_map(|file| file.outline.all()).filter(|it| it.kind != Kind::Module);
    let covers = |node: &Syntax| {
        (node.lines.0..=node.lines.1).contains(&number)
            || node.role == Role::Decorator && node.line() == number
    };
    let Some(innermost) = nodes().rfind(|it| {
        covers(it)
            && (it.is_statement()
                || matches!(it.role, Role::Else | Role::Finally | Role::Decorator))
    }) else {
        return Err(format!("{} holds no code", run.show.place(&last.path, number)));
    };
    // `try:` and `else:` have no event of their own, so their first statement stands for them.
    let block = Some(innermost)
        .filter(|it| it.kind == Kind::Block)
        .or_else(|| innermost.child(Role::Body).filter(|_| innermost.kind == Kind::Try));
    if let Some(first) = block.and_then(|it| it.children().next()).filter(|it| it.line() > number) {
        return last_run(run, &Line { number: first.line(), ..line.clone() });
    }
    let latest = |nodes: &mut dyn Iterator<Item = Syntax<'t>>| {
        let is_own = |it: &At| {
            !matches!(it.moment(), Moment::Entered | Moment::Shared | Moment::Left | Moment::Ended)
                || matches!(it.kind(), Kind::ImportStar(_) | Kind::Import { .. })
        };
        let runs = nodes
            .filter(|it| !matches!(it.role, Role::Parameter(_)))
            .filter_map(|node| run.runs(node).rfind(is_own));
        runs.max_by_key(|it| {
            (
                it.frame().node().statement() != it.node().statement()
                    || it.frame().node().is_statement(),
                it.id,
            )
        })
    };
    let event = latest(&mut nodes().filter(|it| it.line() == number)).or_else(|| {
        latest(&mut nodes().filter(|it| covers(&it.statement()) && it.kind != Kind::Block))
    });
    if let Some(event) = event {
        // An operation that fails is followed by the frame's own notice of that.
        return Ok(about(
            event
                .source()
                .filter(|it| it.moment() == Moment::Failed && it.node() == event.node())
                .unwrap_or(event),
        ));
    }
    let (place, source) = (run.place(innermost), briefly(innermost.text(), |name| name));
    let ending = Ending::Returned(
        if innermost.kind == Kind::Declaration { "does nothing when it runs" } else { "never ran" }
            .to_owned(),
    );
    let event = passing(run, innermost).filter(|_| innermost.kind != Kind::Declaration);
    Ok(Subject {
        asked: Asked { place, source, ending, verb: "" },
        event,
        passed_by: event.and(Some(innermost)),
    })
}

/// The event nearest to a statement that never ran: the last one before it in the innermost
/// construct that was reached.
fn passing<'t>(run: &'t Run<'t>, statement: Syntax<'t>) -> Option<At<'t>> {
    statement.outwards().skip(1).find_map(|around| {
        let is_candidate = |it: &Syntax| {
            it.id < statement.id
                && (it.scope == around.scope || it.scope().kind == ScopeKind::Comprehension)
        };
        let is_telling =
            |it: &At| !matches!(it.moment(), Moment::Left | Moment::Entered | Moment::Shared);
        let last = |node| run.runs(node).rfind(is_telling);
        match around.kind {
            // A branch that was taken is passed over for the test that chose it.
            Kind::If => around
                .children()
                .chain(around.children_as(Role::Elif).flat_map(Syntax::children))
                .filter(|it| it.role == Role::Test && is_candidate(it))
                .filter_map(last)
                .max_by_key(|it| it.id),
            Kind::Match => {
                around.children().filter(is_candidate).filter_map(last).max_by_key(|it| it.id)
            }
            _ => around.descendants().filter(is_candidate).filter_map(last).max_by_key(|it| it.id),
        }
    })
}
