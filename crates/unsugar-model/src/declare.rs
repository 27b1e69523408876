//! How a runtime function is declared.

use unsugar_cpython::{Arguments, Builtin, Owned, Result, raise};
use unsugar_record::Function;

use crate::recorder::Recording;

/// A function of the runtime, compiled once with the recorder off and once with it on.
pub struct Declaration {
    pub function: Function,
    pub(crate) builtin: Builtin,
    pub(crate) signature: &'static str,
    pub(crate) plain: fn(Arguments) -> Result<Owned>,
    pub(crate) recorded: fn(&Recording, Arguments) -> Result<Owned>,
}

impl Declaration {
    pub fn call(&self, arguments: Arguments) -> Result<Owned> {
        self.check_keywords(arguments)?;
        (self.plain)(arguments)
    }

    pub fn call_recorded(&self, recording: &Recording, arguments: Arguments) -> Result<Owned> {
        self.check_keywords(arguments)?;
        (self.recorded)(recording, arguments)
    }

    /// Where `parameter` stands in the signature, for putting arguments in order.
    pub fn parameter_position(&self, parameter: &str) -> Option<usize> {
        self.signature.split(['(', ',', ' ', '=', ')']).position(|word| word == parameter)
    }

    fn check_keywords(&self, arguments: Arguments) -> Result<()> {
        if arguments.keyword_names.is_empty() || self.builtin.takes_keywords() {
            return Ok(());
        }
        raise!(PyTypeError, "{}() takes no keyword arguments", self.function)
    }
}

/// Declares a [`Function`]: its signature, docstring and body.
///
/// ```text
/// function!(Len, "(obj, /)", "The number of items.", |r; obj| len(r, obj))
/// ```
///
/// Before the `;` is the [`Recorder`](crate::recorder::Recorder), or `_`. After it come:
///
/// | Parameters | Meaning |
/// |---|---|
/// | `\|r; a, b\|` | positional, each an `&Object` |
/// | `\|r; a, [b, c]\|` | `b` and `c` are optional, each an `Option<&Object>` |
/// | `\|r; a, ..rest\|` | `rest` is an `&[&Object]` |
/// | `named \|r; a, b\|` | by position or by these names |
/// | `keywords \|r; arguments\|` | all its `Arguments` |
///
/// The body may use `?`, and gives anything that is [`IntoObject`](unsugar_cpython::IntoObject).
macro_rules! function {
    ($variant:ident $(($operator:expr))?, $signature:literal, $doc:expr, $($closure:tt)+) => {{
        const FUNCTION: unsugar_record::Function = unsugar_record::Function::$variant $(($operator))?;
        const NAME: &str = FUNCTION.name();
        function!(@parse $($closure)+);
        $crate::Declaration {
            function: FUNCTION,
            builtin: builtin!(@define NAME, $signature, $doc, KEYWORDS, _, arguments, {
                body($crate::recorder::Off, arguments)
            }),
            signature: $signature,
            plain: |arguments| body($crate::recorder::Off, arguments),
            recorded: |recording, arguments| body(recording, arguments),
        }
    }};
    (@parse keywords |$r:tt; $arguments:ident| $body:expr) => {
        function!(@body true, $r, $arguments, $body)
    };
    (@parse named |$r:tt; $($required:ident),+| $body:expr) => {
        function!(@body true, $r, arguments, {
            let parameters = [$(unsugar_cpython::name!(stringify!($required))),+];
            let [$($required),+] = arguments.named(NAME, parameters)?;
            $body
        })
    };
    (@parse |$r:tt; $($required:ident,)* ..$rest:ident| $body:expr) => {
        function!(@body false, $r, arguments, {
            #[allow(irrefutable_let_patterns, clippy::redundant_at_rest_pattern)]
            let &[$($required,)* ref $rest @ ..] = arguments.positional else {
                let least = function!(@count $($required)*);
                return Err(unsugar_cpython::wrong_count(NAME, least, None, arguments.positional.len()));
            };
            $body
        })
    };
    (@parse |$r:tt; $($required:ident,)* [$($optional:ident),+]| $body:expr) => {
        function!(@body false, $r, arguments, {
            let least = function!(@count $($required)*);
            let most = least + function!(@count $($optional)+);
            let (&[$($required,)* ref optional @ ..], true) = (arguments.positional, arguments.positional.len() <= most) else {
                return Err(unsugar_cpython::wrong_count(NAME, least, Some(most), arguments.positional.len()));
            };
            let [$($optional),+] = std::array::from_fn(|index| optional.get(index).copied());
            $body
        })
    };
    (@parse |$r:tt; $($required:ident),*| $body:expr) => {
        function!(@body false, $r, arguments, {
            let &[$($required),*] = arguments.positional else {
                let count = function!(@count $($required)*);
                return Err(unsugar_cpython::wrong_count(NAME, count, Some(count), arguments.positional.len()));
            };
            $body
        })
    };
    (@count $($parameter:ident)*) => { <[&str]>::len(&[$(stringify!($parameter)),*]) };
    (@body $keywords:literal, $r:tt, $arguments:ident, $body:expr) => {
        const KEYWORDS: bool = $keywords;

        #[inline(always)]
        fn body(
            $r: impl $crate::recorder::Recorder,
            $arguments: unsugar_cpython::Arguments,
        ) -> unsugar_cpython::Result<unsugar_cpython::Owned> {
            unsugar_cpython::IntoObject::into_object($body)
        }
    };
}

/// Defines a [`Builtin`] that is no function of the runtime, such as a method of a helper's object.
/// Its body is given its `__self__` and its `Arguments`.
macro_rules! builtin {
    ($name:literal $signature:literal, $doc:expr, |$owner:tt, $arguments:ident| $body:expr) => {
        builtin!(@define $name, $signature, $doc, true, $owner, $arguments, {
            unsugar_cpython::IntoObject::into_object($body)
        })
    };
    (@define $name:expr, $signature:literal, $doc:expr, $keywords:expr, $owner:tt, $arguments:ident, $body:block) => {{
        struct Declared;
        impl unsugar_cpython::Body for Declared {
            const TAKES_KEYWORDS: bool = $keywords;

            #[inline(always)]
            fn run(
                $owner: &unsugar_cpython::Object,
                $arguments: unsugar_cpython::Arguments,
            ) -> unsugar_cpython::Result<unsugar_cpython::Owned> $body
        }
        const DOC: &str = $doc;
        unsugar_cpython::Builtin::new::<Declared>(
            constcat::concat!($name, "\0"),
            constcat::concat!($name, $signature, "\n--\n\n", DOC, "\0"),
        )
    }};
}
