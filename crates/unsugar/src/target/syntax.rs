//! The syntax that came after Python 3.8.

use crate::{Rule, Version};

macro_rules! table {
    ($($variant:ident $since:literal $rule:expr, $what:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Syntax {
            $($variant,)*
        }

        impl Syntax {
            pub fn since(self) -> Version {
                match self {
                    $(Self::$variant => Version($since),)*
                }
            }

            /// The rule whose output is free of it.
            pub fn remover(self) -> Option<Rule> {
                use Rule::*;
                match self {
                    $(Self::$variant => $rule,)*
                }
            }

            fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $what,)*
                }
            }
        }
    };
}

table! {
    AnyDecorator 9 Some(Decorator), "more than a dotted name and a call as a decorator";
    ParenthesizedWith 9 Some(With), "parentheses around the items of a `with` statement";
    BareWalrus 9 Some(Walrus), "`:=` without parentheses in a set or a generator argument";
    BareStars 9 Some(Display), "`*` without parentheses in `for` or an augmented assignment";
    DeepBrackets 9 None, "brackets nested this deeply";
    ContinuedBlankLine 9 None, "an indented backslash that continues a blank line";
    MatchStatement 10 Some(Match), "`match` statement";
    WalrusInIndex 10 Some(Walrus), "`:=` without parentheses in an index";
    StarInIndex 11 Some(Display), "star expression in index";
    StarBesideSlice 11 Some(Display), "star expression in index";
    StarAnnotation 11 None, "star annotation";
    StarHandler 11 Some(ExceptStar), "`except*`";
    NestedAsyncComprehension 11 Some(Comprehension), "an async comprehension inside a plain one";
    QuoteInField 12 Some(Fstring), "an f-string's own quote inside its field";
    BackslashInField 12 Some(Fstring), "a backslash in an f-string's field";
    CommentInField 12 Some(Fstring), "comments in f-strings";
    LineBreakInField 12 Some(Fstring), "a line break in the field of a single-quoted f-string";
    SpaceAfterConversion 12 Some(Fstring), "space after an f-string's conversion";
    DeepFormatSpec 12 Some(Fstring), "a field two format specs deep in an f-string";
    WalrusOnLoopOperand 12 Some(Comprehension), "`:=` on a name in a comprehension's target";
    TypeParameters 12 None, "type parameter lists";
    TypeStatement 12 None, "`type` alias statement";
    PrivateWalrus 13 Some(Comprehension), "`:=` on a private name in a comprehension";
    DebugFieldInSpec 13 Some(Fstring), "`{x=}` in a format spec";
    TypeParameterDefault 13 None, "a default for a type parameter";
    ScopeInGeneric 13 None, "a lambda or comprehension in a generic or alias inside a class";
    RelativeFuture 13 None, "a relative module called `__future__`";
    BareExceptTypes 14 Some(Display), "several exception types without parentheses";
    TemplateString 14 Some(Fstring), "t-strings";
    UnpackingComprehension 15 Some(Comprehension), "unpacking in a comprehension";
    LazyImport 15 None, "`lazy` import statement";
}

impl Syntax {
    pub fn complaint(self, target: Version) -> String {
        let (what, since) = (self.description(), self.since());
        format!("Cannot use {what} on Python {target} (syntax was added in Python {since})")
    }
}
