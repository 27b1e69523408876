//! `for`: a cursor that `while` can test.

use unsugar_cpython::holder::Holder;
use unsugar_cpython::{Class, Object, Owned, Result, raise};

use crate::iteration::next_item;
use crate::recorder::Recorder;

/// The iterator until its end, and the item between `advance` and `current`.
static LOOP: Holder<2> = Holder::new(c"unsugar.operator.Loop", &[]).iterating();

#[inline(always)]
pub fn start(iterator: &Object) -> Result<Owned> {
    if !iterator.is_iterator() {
        return raise!(PyTypeError, "'{}' object is not an iterator", iterator.class().name(200));
    }
    LOOP.create([Some(iterator.to_owned()), None])
}

#[inline(always)]
pub fn advance(r: impl Recorder, cursor: &Object) -> Result<bool> {
    let [iterator, item] = LOOP.fields(cursor)?;
    let Some(source) = iterator.get() else {
        return Ok(false);
    };
    let next = next_item(r, &source)?;
    let found = next.is_some();
    item.set(next);
    if !found {
        iterator.set(None);
    }
    Ok(found)
}

#[inline(always)]
pub fn current(cursor: &Object) -> Result<Owned> {
    let [_, item] = LOOP.fields(cursor)?;
    item.take().map_or_else(|| raise!(PyValueError, "the loop has not fetched an item"), Ok)
}

#[inline(always)]
pub fn exhausted(cursor: &Object) -> Result<bool> {
    let [iterator, _] = LOOP.fields(cursor)?;
    Ok(iterator.is_empty())
}
