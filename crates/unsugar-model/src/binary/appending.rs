//! `str.__add__`, such that `s += t` in a loop takes linear time.
//!
//! The interpreter grows `s` in place, having first emptied its variable. A function cannot do
//! that. But by the next round the variable has let go of the string before, so that one can grow
//! in place, by two suffixes. The two strings take turns.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;
use unsugar_cpython::collection::{self, append};
use unsugar_cpython::{self as cpython, Builtin, Object, Owned, Result, Shared, name, none};

/// A shorter string is as quick to copy.
const LEAST_LENGTH: isize = 4096;

/// Fewer appends in a row may be one expression, which is not worth a second string.
const LEAST_APPENDS: usize = 8;

/// How many strings can grow side by side.
const MOST_GROWING: usize = 16;

/// A string that has not grown while the collector started or stopped so often is taken as finished.
const MOST_IDLE: u8 = 20;

/// The latest comes last.
static GROWING: Shared<Vec<Growing>> = Shared::new(Vec::new());

#[derive(Default)]
struct Growing {
    /// Of the last result. Without a spare to hold that, another string may have taken its place.
    address: usize,
    appends: usize,
    idle: u8,
    spare: Option<Spare>,
}

/// `earlier + suffix` is `result`.
struct Spare {
    earlier: Owned,
    suffix: Owned,
    result: Owned,
}

/// `None` unless both are strings of exactly the built-in type.
#[inline(always)]
pub fn concatenate(text: &Object, suffix: &Object) -> Option<Result<Owned>> {
    let (length, more) = (collection::text_length(text)?, collection::text_length(suffix)?);
    Some(match length < LEAST_LENGTH || more > length {
        true => collection::concatenate(text, suffix),
        false if more == 0 => Ok(text.to_owned()),
        false => grow(text, suffix),
    })
}

#[inline(never)]
fn grow(text: &Object, suffix: &Object) -> Result<Owned> {
    let Growing { appends, spare, .. } = GROWING.with(|all| {
        let found = all.iter().rposition(|growing| growing.address == text.address());
        found.map(|index| all.remove(index)).unwrap_or_default()
    });
    let result = match spare.filter(|spare| spare.earlier.reference_count() == 1) {
        Some(spare) => append(append(spare.earlier, &spare.suffix)?, suffix)?,
        None => collection::concatenate(text, suffix)?,
    };
    let spare = (appends >= LEAST_APPENDS && is_swept()).then(|| Spare {
        earlier: text.to_owned(),
        suffix: suffix.to_owned(),
        result: result.clone(),
    });
    GROWING.with(|all| {
        all.retain(Growing::may_go_on);
        if all.len() == MOST_GROWING {
            all.remove(0);
        }
        all.push(Growing { address: result.address(), appends: appends + 1, idle: 0, spare });
    });
    Ok(result)
}

impl Growing {
    fn may_go_on(&self) -> bool {
        self.idle < MOST_IDLE
            && self.spare.as_ref().is_none_or(|spare| spare.result.reference_count() > 1)
    }
}

/// Has the garbage collector release the spares of finished strings. False if it cannot.
fn is_swept() -> bool {
    static IS_SWEPT: AtomicBool = AtomicBool::new(false);
    #[rustfmt::skip]
    static SWEEP: Builtin = builtin!("release_strings" "(phase, info, /)", "Releases the spares of strings that no longer grow.", |_, _arguments| sweep());
    let register = || {
        let sweep = SWEEP.create(none(), name!("unsugar.operator"))?;
        cpython::attached(|py| {
            py.import("gc")?
                .getattr("callbacks")?
                .call_method1("append", (sweep.bound(),))
                .map(drop)
        })
    };
    if !IS_SWEPT.load(Relaxed) {
        IS_SWEPT.store(register().map_err(cpython::Raised::clear).is_ok(), Relaxed);
    }
    IS_SWEPT.load(Relaxed)
}

fn sweep() {
    GROWING.with(|all| {
        all.iter_mut().for_each(|growing| growing.idle += 1);
        all.retain(Growing::may_go_on);
    });
}
