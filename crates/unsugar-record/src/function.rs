//! The runtime's functions. `docs/runtime.md` says what each does, and their names are a contract.

use crate::{Arithmetic, Comparison, Unary};
use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! functions {
    ($($variant:ident $name:literal,)*) => {
        /// A function of `unsugar.operator` or `unsugar.builtins`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Function {
            Binary(Arithmetic),
            InPlace(Arithmetic),
            Compare(Comparison),
            Unary(Unary),
            $($variant,)*
        }

        impl Function {
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Binary(operator) => operator.functions()[0],
                    Self::InPlace(operator) => operator.functions()[1],
                    Self::Compare(comparison) => comparison.function(),
                    Self::Unary(operator) => operator.function(),
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

functions! {
    Contains "contains",
    Not "not_",
    Truth "truth",
    Is "is_",
    IsNot "is_not",
    GetAttr "getattr",
    SetAttr "setattr",
    DelAttr "delattr",
    GetItem "getitem",
    SetItem "setitem",
    DelItem "delitem",
    Iter "iter",
    AsyncIter "aiter",
    Format "format",
    IsSymbolic "is_symbolic",
    LogicalAnd "logical_and",
    LogicalOr "logical_or",
    Where "where",
    AsBool "as_bool",
    Item "item",
    Slice "slice",
    BuildList "build_list",
    BuildTuple "build_tuple",
    BuildSet "build_set",
    BuildDict "build_dict",
    Constant "constant",
    ConstantTuple "constant_tuple",
    ConstantFrozenset "constant_frozenset",
    ConstantSet "constant_set",
    Spread "spread",
    ListAppend "list_append",
    ListExtend "list_extend",
    SetAdd "set_add",
    SetUpdate "set_update",
    DictAdd "dict_add",
    DictUpdate "dict_update",
    MergeKeywords "merge_keywords",
    Convert "convert",
    Preformat "preformat",
    BuildString "build_string",
    Interpolation "interpolation",
    BuildTemplate "build_template",
    Rename "rename",
    ClassDecorators "class_decorators",
    Decorating "decorating",
    Decorated "decorated",
    Hiding "hiding",
    Visible "visible",
    SettingAside "setting_aside",
    WithRuntime "with_runtime",
    Unpack "unpack",
    UnpackStar "unpack_star",
    Loop "loop",
    Advance "advance",
    Current "current",
    Exhausted "exhausted",
    Next "next",
    AsyncLoop "async_loop",
    AsyncNext "anext",
    Manager "manager",
    Enter "enter",
    ExitRaised "exit_raised",
    Propagates "propagates",
    Exit "exit",
    AsyncManager "async_manager",
    AsyncEnter "aenter",
    AsyncExitRaised "aexit_raised",
    AsyncExit "aexit",
    StarGroup "star_group",
    StarMatch "star_match",
    StarPending "star_pending",
    StarRestore "star_restore",
    StarRaised "star_raised",
    StarRemains "star_remains",
    MatchValue "match_value",
    MatchSingleton "match_singleton",
    MatchSequence "match_sequence",
    MatchSequenceStar "match_sequence_star",
    MatchItem "match_item",
    MatchMapping "match_mapping",
    MatchKeys "match_keys",
    MatchRest "match_rest",
    MatchClass "match_class",
    Matched "matched",
    ImportName "import_name",
    ImportFrom "import_from",
    ImportStar "import_star",
    At "at",
    Any "any",
    Len "len",
    MroGetAttr "mro_getattr",
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
