//! The families of operators.

use serde::{Deserialize, Serialize};

macro_rules! arithmetic {
    ($($variant:ident $symbol:literal $stem:literal $function:literal,)*) => {
        /// An operator with a plain, a reflected and an in-place special method.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Arithmetic {
            $($variant,)*
        }

        impl Arithmetic {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn symbol(self) -> &'static str {
                match self {
                    $(Self::$variant => $symbol,)*
                }
            }

            /// Its special methods: the plain, the reflected and the in-place one.
            pub const fn methods(self) -> [&'static str; 3] {
                match self {
                    $(Self::$variant => [
                        concat!("__", $stem, "__"),
                        concat!("__r", $stem, "__"),
                        concat!("__i", $stem, "__"),
                    ],)*
                }
            }

            /// Its runtime functions: the plain and the in-place one.
            pub(crate) const fn functions(self) -> [&'static str; 2] {
                match self {
                    $(Self::$variant => [$function, concat!("i", $stem)],)*
                }
            }
        }
    };
}

arithmetic! {
    Add "+" "add" "add",
    Subtract "-" "sub" "sub",
    Multiply "*" "mul" "mul",
    MatrixMultiply "@" "matmul" "matmul",
    TrueDivide "/" "truediv" "truediv",
    FloorDivide "//" "floordiv" "floordiv",
    Remainder "%" "mod" "mod",
    Power "**" "pow" "pow",
    LeftShift "<<" "lshift" "lshift",
    RightShift ">>" "rshift" "rshift",
    And "&" "and" "and_",
    Or "|" "or" "or_",
    Xor "^" "xor" "xor",
}

/// A rich comparison, in the order of CPython's `Py_LT` to `Py_GE`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Comparison {
    Lt,
    Le,
    Eq,
    Ne,
    Gt,
    Ge,
}

impl Comparison {
    pub const fn symbol(self) -> &'static str {
        ["<", "<=", "==", "!=", ">", ">="][self as usize]
    }

    pub const fn method(self) -> &'static str {
        ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"][self as usize]
    }

    /// The comparison that the right operand is asked for.
    pub const fn reflected(self) -> Self {
        [Self::Gt, Self::Ge, Self::Eq, Self::Ne, Self::Lt, Self::Le][self as usize]
    }

    pub(crate) const fn function(self) -> &'static str {
        ["lt", "le", "eq", "ne", "gt", "ge"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unary {
    Negative,
    Positive,
    Invert,
}

impl Unary {
    pub const fn symbol(self) -> &'static str {
        ["-", "+", "~"][self as usize]
    }

    pub const fn method(self) -> &'static str {
        ["__neg__", "__pos__", "__invert__"][self as usize]
    }

    pub(crate) const fn function(self) -> &'static str {
        ["neg", "pos", "invert"][self as usize]
    }
}
