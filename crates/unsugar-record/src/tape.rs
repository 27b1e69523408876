//! The events of a run, in memory that does not grow with its length.

use crate::{Event, Moment, Outline, Value};
use std::collections::VecDeque;
use std::sync::Arc;

/// The events are kept and dropped in pieces of this many bytes.
const PIECE_BYTES: usize = 1 << 20;
/// How many pieces are kept of the start, where things are defined, of what led to the line that
/// is asked about, and of the end.
const FIRST_PIECES: usize = 16;
const ANCHORED_PIECES: usize = 16;
const LAST_PIECES: usize = 16;
const MOST_SECTIONS: usize = 1 << 14;

#[derive(Debug, Clone)]
pub struct File {
    pub path: String,
    pub outline: Arc<Outline>,
    pub is_main: bool,
    /// The address of the globals that it ran in.
    pub namespace: Option<usize>,
}

/// Events that followed one another.
#[derive(Debug, Default)]
pub struct Piece {
    /// How many came before them.
    pub start: u64,
    /// The thread that they begin on.
    pub thread: usize,
    pub events: Vec<Event>,
}

#[derive(Debug, Default)]
pub struct Tape {
    pub files: Vec<File>,
    /// Where each test or cell begins, and its name.
    sections: VecDeque<(u64, String)>,
    section: usize,
    thread: usize,
    /// Each with its place among all that there have been.
    full: VecDeque<(usize, Arc<Piece>)>,
    filled: usize,
    current: Piece,
    bytes: usize,
    anchor: usize,
}

/// What a tape held at one moment.
#[derive(Debug, Clone)]
pub struct Excerpt {
    pub files: Vec<File>,
    pub sections: Vec<(u64, String)>,
    pub pieces: Vec<Arc<Piece>>,
}

impl Excerpt {
    pub fn has_gaps(&self) -> bool {
        self.pieces.windows(2).any(|it| it[0].start + it[0].events.len() as u64 != it[1].start)
    }
}

impl Tape {
    /// `bytes` is what the event's value and detail take.
    #[inline]
    pub fn push(&mut self, event: Event, thread: usize, bytes: usize) {
        if std::mem::replace(&mut self.thread, thread) != thread {
            let switch = Event {
                moment: Moment::Switched,
                file: 0,
                node: 0,
                frame: thread,
                value: Value::Unknown,
                detail: None,
            };
            self.current.events.push(switch);
        }
        self.current.events.push(event);
        self.bytes += bytes + size_of::<Event>();
        if self.bytes >= PIECE_BYTES {
            self.end_piece();
        }
    }

    pub fn begin_section(&mut self, name: String) {
        if self.sections.len() == MOST_SECTIONS {
            self.sections.pop_front();
        }
        self.sections.push_back((self.position(), name));
        self.section += 1;
    }

    /// How many sections have begun.
    pub fn section(&self) -> usize {
        self.section
    }

    /// How many events there have been.
    fn position(&self) -> u64 {
        self.current.start + self.current.events.len() as u64
    }

    /// Keeps what led up to here, until it is next called.
    pub fn anchor(&mut self) {
        self.anchor = self.filled;
    }

    pub fn excerpt(&self) -> Excerpt {
        let mut pieces: Vec<_> = self.full.iter().map(|(_, piece)| piece.clone()).collect();
        let Piece { start, thread, ref events } = self.current;
        pieces.push(Arc::new(Piece { start, thread, events: events.clone() }));
        Excerpt {
            files: self.files.clone(),
            sections: self.sections.iter().cloned().collect(),
            pieces,
        }
    }

    #[cold]
    fn end_piece(&mut self) {
        let next = Piece {
            start: self.position(),
            thread: self.thread,
            events: Vec::with_capacity(self.current.events.len()),
        };
        let mut piece = std::mem::replace(&mut self.current, next);
        piece.events.shrink_to_fit();
        self.full.push_back((self.filled, Arc::new(piece)));
        (self.filled, self.bytes) = (self.filled + 1, 0);
        let (anchor, filled) = (self.anchor, self.filled);
        let is_spare = |&(number, _): &(usize, _)| {
            number >= FIRST_PIECES
                && !(number <= anchor && anchor < number + ANCHORED_PIECES)
                && number + LAST_PIECES < filled
        };
        while self.full.len() > FIRST_PIECES + ANCHORED_PIECES + LAST_PIECES
            && let Some(index) = self.full.iter().position(is_spare)
        {
            self.full.remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_the_anchor_and_the_end_are_kept() {
        let mut tape = Tape::default();
        for index in 0..1000 {
            if index == 500 {
                tape.anchor();
            }
            let event = Event {
                moment: Moment::Reached,
                file: 0,
                node: 0,
                frame: 0,
                value: Value::None,
                detail: None,
            };
            tape.push(event, 0, PIECE_BYTES);
        }
        let kept: Vec<_> = tape.excerpt().pieces.iter().map(|piece| piece.start).collect();
        assert_eq!(kept, (0..16).chain(485..=500).chain(984..=1000).collect::<Vec<_>>());
    }
}
