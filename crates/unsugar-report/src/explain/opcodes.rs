//! What each runtime function is in bytecode and in CPython's C API.

use unsugar_record::{Arithmetic, Function, Unary};

const TRUTH_OPCODES: &str = "TO_BOOL UNARY_NOT POP_JUMP_IF_TRUE POP_JUMP_IF_FALSE \
POP_JUMP_FORWARD_IF_TRUE POP_JUMP_FORWARD_IF_FALSE \
POP_JUMP_BACKWARD_IF_TRUE POP_JUMP_BACKWARD_IF_FALSE \
JUMP_IF_TRUE_OR_POP JUMP_IF_FALSE_OR_POP";
const IDENTITY_OPCODES: &str = "IS_OP POP_JUMP_IF_NONE POP_JUMP_IF_NOT_NONE \
POP_JUMP_FORWARD_IF_NONE POP_JUMP_FORWARD_IF_NOT_NONE \
POP_JUMP_BACKWARD_IF_NONE POP_JUMP_BACKWARD_IF_NOT_NONE";

/// The opcodes that stand for a function in any supported version, and the C function they call.
#[derive(Default)]
pub(crate) struct Native {
    /// Separated by spaces.
    pub opcodes: String,
    pub c_function: Option<String>,
}

fn arithmetic(operator: Arithmetic, family: &str, c_prefix: &str) -> Native {
    // Its name in the C API, and in the opcodes of 3.10.
    let (c_name, opcode) = match operator {
        Arithmetic::Add => ("Add", "ADD"),
        Arithmetic::Subtract => ("Subtract", "SUBTRACT"),
        Arithmetic::Multiply => ("Multiply", "MULTIPLY"),
        Arithmetic::MatrixMultiply => ("MatrixMultiply", "MATRIX_MULTIPLY"),
        Arithmetic::TrueDivide => ("TrueDivide", "TRUE_DIVIDE"),
        Arithmetic::FloorDivide => ("FloorDivide", "FLOOR_DIVIDE"),
        Arithmetic::Remainder => ("Remainder", "MODULO"),
        Arithmetic::Power => ("Power", "POWER"),
        Arithmetic::LeftShift => ("Lshift", "LSHIFT"),
        Arithmetic::RightShift => ("Rshift", "RSHIFT"),
        Arithmetic::And => ("And", "AND"),
        Arithmetic::Or => ("Or", "OR"),
        Arithmetic::Xor => ("Xor", "XOR"),
    };
    Native {
        opcodes: format!("BINARY_OP {family}_{opcode}"),
        c_function: Some(format!("PyNumber_{c_prefix}{c_name}")),
    }
}

pub(crate) fn native(function: Function) -> Native {
    use Function::*;
    let (opcodes, c_function) = match function {
        Binary(operator) => return arithmetic(operator, "BINARY", ""),
        InPlace(operator) => return arithmetic(operator, "INPLACE", "InPlace"),
        Compare(_) | MatchValue => ("COMPARE_OP", "PyObject_RichCompare"),
        Contains => ("CONTAINS_OP", "PySequence_Contains"),
        Not | Truth => (TRUTH_OPCODES, "PyObject_IsTrue"),
        Is | IsNot | MatchSingleton => (IDENTITY_OPCODES, ""),
        Unary(self::Unary::Negative) => ("UNARY_NEGATIVE", "PyNumber_Negative"),
        Unary(self::Unary::Positive) => ("UNARY_POSITIVE CALL_INTRINSIC_1", "PyNumber_Positive"),
        Unary(self::Unary::Invert) => ("UNARY_INVERT", "PyNumber_Invert"),
        GetAttr => ("LOAD_ATTR LOAD_METHOD LOAD_SUPER_ATTR", "PyObject_GetAttr"),
        SetAttr => ("STORE_ATTR", "PyObject_SetAttr"),
        DelAttr => ("DELETE_ATTR", "PyObject_DelAttr"),
        GetItem => ("BINARY_SUBSCR BINARY_SLICE BINARY_OP", "PyObject_GetItem"),
        SetItem => ("STORE_SUBSCR STORE_SLICE", "PyObject_SetItem"),
        DelItem => ("DELETE_SUBSCR", "PyObject_DelItem"),
        Iter => ("GET_ITER", "PyObject_GetIter"),
        Advance => ("FOR_ITER", ""),
        AsyncNext => ("GET_ANEXT", ""),
        AsyncIter => ("GET_AITER", ""),
        Format => ("FORMAT_VALUE CONVERT_VALUE FORMAT_SIMPLE FORMAT_WITH_SPEC", "PyObject_Format"),
        Unpack | UnpackStar => ("UNPACK_SEQUENCE UNPACK_EX", ""),
        Manager => ("SETUP_WITH BEFORE_WITH LOAD_SPECIAL", ""),
        AsyncManager => ("BEFORE_ASYNC_WITH LOAD_SPECIAL", ""),
        ExitRaised | AsyncExitRaised => ("WITH_EXCEPT_START", ""),
        MatchSequence | MatchSequenceStar => ("MATCH_SEQUENCE GET_LEN", ""),
        MatchMapping => ("MATCH_MAPPING GET_LEN", ""),
        MatchKeys => ("MATCH_KEYS", ""),
        MatchClass => ("MATCH_CLASS", ""),
        ImportName => ("IMPORT_NAME", ""),
        ImportFrom => ("IMPORT_FROM", ""),
        _ => return Native::default(),
    };
    Native {
        opcodes: opcodes.to_owned(),
        c_function: (!c_function.is_empty()).then(|| c_function.to_owned()),
    }
}
