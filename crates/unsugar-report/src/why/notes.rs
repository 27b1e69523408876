//! Where the record stops.

use crate::run::At;
use crate::show::imported_as;
use crate::words::grouped;
use unsugar_record::Detail;

/// These raise because the test's own code asks them to.
const TEST_LIBRARIES: [&str; 2] = ["_pytest", "unittest"];

pub(super) fn of(question: At) -> Vec<String> {
    in_library(question).into_iter().chain(dropped(question)).collect()
}

fn in_library(question: At) -> Option<String> {
    question.error()?;
    let (location, function) =
        question.trail().find_map(|it| match it.event().detail.as_deref()? {
            Detail::Traceback(_, library) => library.as_ref(),
            _ => None,
        })?;
    let package = imported_as(&location.file).split(['/', '.']).next()?;
    if location.file.starts_with('<') || TEST_LIBRARIES.contains(&package) {
        return None;
    }
    let place = question.run.show.place(&location.file, location.line);
    let hint = match package {
        "" => String::new(),
        _ => format!(" To look inside, include {package}."),
    };
    Some(format!("It was raised in {function} ({place}), which was not recorded.{hint}"))
}

/// In a long run of tests, most of what was dropped is other tests, which is no loss.
fn dropped(question: At) -> Vec<String> {
    let run = question.run;
    let gaps = run.gaps.iter().filter(|gap| 0 < gap.0 && gap.0 <= question.id);
    let own = gaps.filter(|gap| run.at(gap.0).section() == question.section());
    own.map(|&(id, count)| {
        let (before, after) = (run.at(id - 1).place(), run.at(id).place());
        format!(
            "To bound memory, {} events were dropped between a run of {before} and a later one \
             of {after}.",
            grouped(count)
        )
    })
    .collect()
}
