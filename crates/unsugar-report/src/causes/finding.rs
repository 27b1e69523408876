//! A cause as it was found in one run.

use crate::run::{At, Id, Life};
use crate::show::Place;
use crate::words::capitalised;

/// How often a fact is the answer, where it holds. The fact itself is never in doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// Hardly anyone means it.
    Sure,
    Likely,
    /// Many programs mean it.
    Possible,
    /// It only says what happened.
    Background,
}

impl Certainty {
    /// How far from the question it is still named.
    pub fn reach(self) -> u32 {
        [130, 80, 45, 30][self as usize]
    }

    /// How much nearer it must be than a sure cause, to be named first.
    pub fn handicap(self) -> u32 {
        [0, 30, 60, 100][self as usize]
    }

    pub fn is_worth_naming_beside(self, best: Self) -> bool {
        self == best || self as u8 <= best as u8 + 1 && self != Self::Background
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Finding {
    pub text: String,
    pub certainty: Certainty,
    /// Where one would make the fix, if that is not where it was found.
    pub fix: Option<Place>,
    /// An event that the history must show.
    pub evidence: Option<Id>,
    /// Whether the steps of the operation show it.
    pub has_tree: bool,
    pub topic: Topic,
}

/// Of the findings about one thing, only the first is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The event at which it was found.
    Event,
    /// That the object with this number is shared.
    Sharing(u32),
    Own,
}

/// Where a fix belongs.
pub(crate) trait Fix {
    fn apply(self, finding: Finding) -> Finding;
}

impl Fix for Place {
    fn apply(self, finding: Finding) -> Finding {
        Finding { fix: Some(self), ..finding }
    }
}

impl Fix for At<'_> {
    fn apply(self, finding: Finding) -> Finding {
        Finding { evidence: Some(self.id), ..self.place().apply(finding) }
    }
}

impl<T: Fix> Fix for Option<T> {
    fn apply(self, finding: Finding) -> Finding {
        self.into_iter().fold(finding, |finding, fix| fix.apply(finding))
    }
}

impl Finding {
    pub fn new(certainty: Certainty, text: &str) -> Self {
        Self {
            text: capitalised(text),
            certainty,
            fix: None,
            evidence: None,
            has_tree: false,
            topic: Topic::Event,
        }
    }

    pub fn about_sharing(self, life: Life) -> Self {
        Self { topic: Topic::Sharing(life.id), ..self }
    }

    pub fn standing_alone(self) -> Self {
        Self { topic: Topic::Own, ..self }
    }

    pub fn with_tree(self) -> Self {
        Self { has_tree: true, ..self }
    }
}

/// What a detector returns: `found!(Sure, "{name} is ...")`, or `found!(Sure, fix = binding, "...")`.
macro_rules! found {
    ($certainty:expr, fix = $fix:expr, $($sentence:tt)+) => {
        Some($crate::causes::finding::Fix::apply($fix, $crate::causes::Finding::new($certainty, &format!($($sentence)+))))
    };
    ($certainty:expr, $($sentence:tt)+) => {
        Some($crate::causes::Finding::new($certainty, &format!($($sentence)+)))
    };
}
