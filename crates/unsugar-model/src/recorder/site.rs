//! `at(site, function)`, by which rewritten code has an operation recorded.

use unsugar_cpython::{self as cpython, Arguments, Invoke, Object, Owned, Result, Shared, raise};
use unsugar_record::{Record, Wanted};

use super::{Recording, aside_from_error};
use crate::describe::Reach;
use crate::{Declaration, shortcut};

/// Where records go.
#[derive(Clone, Copy)]
pub struct Sink {
    pub wants: fn(u32) -> Option<Wanted>,
    /// Receives each finished operation, on the thread that ran it.
    pub take: fn(Record),
    /// Is told of a plain operation at a site that wants only the notable ones.
    pub count: fn(u32),
}

static SINK: Shared<Option<Sink>> = Shared::new(None);

/// Sets the sink of the whole process. Without one, nothing is recorded.
pub fn set_sink(sink: Option<Sink>) {
    SINK.with(|current| *current = sink);
}

fn sink() -> Option<Sink> {
    SINK.with(|sink| *sink)
}

/// `function`, such that each call of it is recorded as an operation of `site`.
pub fn at(site: &Object, function: &Object) -> Result<Owned> {
    let Some(declaration) = Declaration::behind(function) else {
        return raise!(PyTypeError, "at() needs a function of unsugar.operator");
    };
    let site = match site.small_int().and_then(|site| site.try_into().ok()) {
        Some(site) => site,
        None => cpython::attached(|_| site.bound().extract())?,
    };
    match sink().and_then(|sink| (sink.wants)(site)) {
        None => Ok(function.to_owned()),
        Some(wanted) => cpython::callable(Recorded { site, wanted, declaration }),
    }
}

struct Recorded {
    site: u32,
    wanted: Wanted,
    declaration: &'static Declaration,
}

impl Invoke for Recorded {
    fn invoke(&self, arguments: Arguments) -> Result<Owned> {
        let declaration = self.declaration;
        if self.wanted == Wanted::Notable
            && let Some(result) = shortcut::operation(declaration.function, arguments.positional)
        {
            sink().into_iter().for_each(|sink| (sink.count)(self.site));
            return result;
        }
        cpython::attach(|_| {
            let recording = match arguments.keyword_names {
                [] => Recording::new(declaration.function, arguments.positional, Reach::BRIEF),
                _ => Recording::new(declaration.function, &self.in_order(arguments), Reach::BRIEF),
            };
            let result = declaration.call_recorded(&recording, arguments);
            self.deliver(recording, &result);
            result
        })
    }
}

impl Recorded {
    /// The arguments in the order of the function's parameters.
    fn in_order<'a>(&self, arguments: Arguments<'a>) -> Vec<&'a Object> {
        let mut keywords: Vec<_> =
            arguments.keyword_names.iter().zip(arguments.keyword_values).collect();
        keywords.sort_by_cached_key(|(name, _)| {
            self.declaration.parameter_position(&crate::describe::name_of(name))
        });
        let keywords = keywords.into_iter().map(|(_, value)| value);
        arguments.positional.iter().chain(keywords).copied().collect()
    }

    #[inline(never)]
    fn deliver(&self, recording: Recording, result: &Result<Owned>) {
        let (step, _) = recording.finish(result);
        if let Some(sink) = sink() {
            let frame = aside_from_error(|_| cpython::interpreter::frame_address());
            (sink.take)(Record { site: self.site, frame, step });
        }
    }
}
