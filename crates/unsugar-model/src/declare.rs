//! How a runtime function is declared.

/// Declares a [`Function`](crate::raw::Function): its name, signature, docstring and body.
///
/// ```text
/// function!("neg" "(a, /)", "Same as -a.", |r; a| unary(r, a, Negative))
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
/// | `keywords \|r; owner, arguments\|` | the function's `__self__`, and all its `Arguments` |
///
/// The body may use `?`, and gives anything that is [`IntoObject`](crate::raw::IntoObject).
macro_rules! function {
    ($name:literal $signature:literal, $doc:expr, keywords |$r:tt; $owner:tt, $arguments:ident| $body:expr) => {
        function!(@define $name $signature, $doc, true, $r, $owner, $arguments, $body)
    };
    ($name:literal $signature:literal, $doc:expr, named |$r:tt; $($required:ident),+| $body:expr) => {
        function!(@define $name $signature, $doc, true, $r, _, arguments, {
            let parameters = [$($crate::raw::name!(stringify!($required))),+];
            let [$($required),+] = arguments.named($name, parameters)?;
            $body
        })
    };
    ($name:literal $signature:literal, $doc:expr, |$r:tt; $($required:ident,)* ..$rest:ident| $body:expr) => {
        function!(@define $name $signature, $doc, false, $r, _, arguments, {
            #[allow(irrefutable_let_patterns, clippy::redundant_at_rest_pattern)]
            let &[$($required,)* ref $rest @ ..] = arguments.positional else {
                let least = function!(@count $($required)*);
                return Err($crate::raw::wrong_count($name, least, None, arguments.positional.len()));
            };
            $body
        })
    };
    ($name:literal $signature:literal, $doc:expr, |$r:tt; $($required:ident,)* [$($optional:ident),+]| $body:expr) => {
        function!(@define $name $signature, $doc, false, $r, _, arguments, {
            let least = function!(@count $($required)*);
            let most = least + function!(@count $($optional)+);
            let (&[$($required,)* ref optional @ ..], true) = (arguments.positional, arguments.positional.len() <= most) else {
                return Err($crate::raw::wrong_count($name, least, Some(most), arguments.positional.len()));
            };
            let [$($optional),+] = std::array::from_fn(|index| optional.get(index).copied());
            $body
        })
    };
    ($name:literal $signature:literal, $doc:expr, |$r:tt; $($required:ident),*| $body:expr) => {
        function!(@define $name $signature, $doc, false, $r, _, arguments, {
            let &[$($required),*] = arguments.positional else {
                let count = function!(@count $($required)*);
                return Err($crate::raw::wrong_count($name, count, Some(count), arguments.positional.len()));
            };
            $body
        })
    };
    (@count $($parameter:ident)*) => { <[&str]>::len(&[$(stringify!($parameter)),*]) };
    (@define $name:literal $signature:literal, $doc:expr, $keywords:literal, $r:tt, $owner:tt, $arguments:ident, $body:expr) => {{
        struct Declared;
        impl $crate::raw::Body for Declared {
            const TAKES_KEYWORDS: bool = $keywords;

            #[inline(always)]
            fn run(
                $r: impl $crate::recorder::Recorder,
                $owner: &$crate::raw::Object,
                $arguments: $crate::raw::Arguments,
            ) -> $crate::raw::Result<$crate::raw::Owned> {
                $crate::raw::IntoObject::into_object($body)
            }
        }
        $crate::raw::Function::new::<Declared>(
            $crate::raw::c_string(concat!($name, "\0")),
            $crate::raw::c_string(concat!($name, $signature, "\n--\n\n", $doc, "\0")),
        )
    }};
}
