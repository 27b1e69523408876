//! What each runtime function looks like in source, in bytecode and in CPython's C API.

/// The function, its symbol, its name in the C API, and its name in the opcodes of 3.10.
const ARITHMETIC: [(&str, &str, &str, &str); 13] = [
    ("add", "+", "Add", "ADD"),
    ("sub", "-", "Subtract", "SUBTRACT"),
    ("mul", "*", "Multiply", "MULTIPLY"),
    ("matmul", "@", "MatrixMultiply", "MATRIX_MULTIPLY"),
    ("truediv", "/", "TrueDivide", "TRUE_DIVIDE"),
    ("floordiv", "//", "FloorDivide", "FLOOR_DIVIDE"),
    ("mod", "%", "Remainder", "MODULO"),
    ("pow", "**", "Power", "POWER"),
    ("lshift", "<<", "Lshift", "LSHIFT"),
    ("rshift", ">>", "Rshift", "RSHIFT"),
    ("and", "&", "And", "AND"),
    ("or", "|", "Or", "OR"),
    ("xor", "^", "Xor", "XOR"),
];

const COMPARISONS: [(&str, &str); 6] =
    [("lt", "<"), ("le", "<="), ("eq", "=="), ("ne", "!="), ("gt", ">"), ("ge", ">=")];

const TRUTH_OPCODES: &str = "TO_BOOL UNARY_NOT POP_JUMP_IF_TRUE POP_JUMP_IF_FALSE \
    POP_JUMP_FORWARD_IF_TRUE POP_JUMP_FORWARD_IF_FALSE POP_JUMP_BACKWARD_IF_TRUE \
    POP_JUMP_BACKWARD_IF_FALSE JUMP_IF_TRUE_OR_POP JUMP_IF_FALSE_OR_POP";
const IDENTITY_OPCODES: &str = "IS_OP POP_JUMP_IF_NONE POP_JUMP_IF_NOT_NONE \
    POP_JUMP_FORWARD_IF_NONE POP_JUMP_FORWARD_IF_NOT_NONE POP_JUMP_BACKWARD_IF_NONE \
    POP_JUMP_BACKWARD_IF_NOT_NONE";

/// The opcodes that stand for a function in any supported version, and the C function they call.
#[derive(Default)]
pub(crate) struct Native {
    /// Separated by spaces.
    pub opcodes: String,
    pub c_function: Option<String>,
}

/// The row of an arithmetic function, and whether it is the in-place one.
fn arithmetic(function: &str) -> Option<(usize, bool)> {
    let row = |name: &str| ARITHMETIC.iter().position(|row| row.0 == name);
    let name = function.trim_end_matches('_');
    (row(name).map(|row| (row, false))).or_else(|| Some((row(name.strip_prefix('i')?)?, true)))
}

pub(crate) fn is_in_place(function: &str) -> bool {
    arithmetic(function).is_some_and(|(_, in_place)| in_place)
}

fn comparison(function: &str) -> Option<&'static str> {
    (COMPARISONS.iter()).find_map(|(name, symbol)| (*name == function).then_some(*symbol))
}

/// The operator that stands between the function's two operands.
pub(crate) fn symbol(function: &str) -> Option<String> {
    if let Some((row, in_place)) = arithmetic(function) {
        return Some(ARITHMETIC[row].1.to_owned() + if in_place { "=" } else { "" });
    }
    let symbol = match function {
        "is_" | "match_singleton" => "is",
        "is_not" => "is not",
        "match_value" => "==",
        _ => comparison(function)?,
    };
    Some(symbol.to_owned())
}

/// The call as it would be written in Python.
pub(crate) fn written(function: &str, operands: &[&str]) -> String {
    match (function, operands, symbol(function)) {
        (_, [left, right], Some(symbol)) => format!("{left} {symbol} {right}"),
        ("contains", [container, item], _) => format!("{item} in {container}"),
        ("not_", [operand], _) => format!("not {operand}"),
        ("truth", [operand], _) => format!("bool({operand})"),
        ("getitem" | "match_item", [object, key], _) => format!("{object}[{key}]"),
        ("setitem", [object, key, value], _) => format!("{object}[{key}] = {value}"),
        ("getattr", [object, name], _) => format!("{object}.{}", name.trim_matches('\'')),
        ("setattr", [object, name, value], _) => {
            format!("{object}.{} = {value}", name.trim_matches('\''))
        }
        ("match_sequence", [subject, length], _) => format!("{subject} is a sequence of {length}"),
        ("match_sequence_star", [subject, least], _) => {
            format!("{subject} is a sequence of {least} or more")
        }
        ("match_mapping", [subject, least], _) => {
            format!("{subject} is a mapping of {least} or more")
        }
        ("match_keys", [subject, keys @ ..], _) => {
            format!("values of {subject} at {}", keys.join(", "))
        }
        ("match_class", [subject, class, ..], _) => format!("attributes of {subject} as {class}"),
        _ => format!("{function}({})", operands.join(", ")),
    }
}

pub(crate) fn native(function: &str) -> Native {
    if let Some((row, in_place)) = arithmetic(function) {
        let (_, _, c_name, opcode) = ARITHMETIC[row];
        let (family, c_prefix) = match in_place {
            true => ("INPLACE", "InPlace"),
            false => ("BINARY", ""),
        };
        return Native {
            opcodes: format!("BINARY_OP {family}_{opcode}"),
            c_function: Some(format!("PyNumber_{c_prefix}{c_name}")),
        };
    }
    let (opcodes, c_function) = match function {
        _ if comparison(function).is_some() => ("COMPARE_OP", "PyObject_RichCompare"),
        "match_value" => ("COMPARE_OP", "PyObject_RichCompare"),
        "contains" => ("CONTAINS_OP", "PySequence_Contains"),
        "not_" | "truth" => (TRUTH_OPCODES, "PyObject_IsTrue"),
        "is_" | "is_not" | "match_singleton" => (IDENTITY_OPCODES, ""),
        "neg" => ("UNARY_NEGATIVE", "PyNumber_Negative"),
        "pos" => ("UNARY_POSITIVE CALL_INTRINSIC_1", "PyNumber_Positive"),
        "invert" => ("UNARY_INVERT", "PyNumber_Invert"),
        "getattr" => ("LOAD_ATTR LOAD_METHOD LOAD_SUPER_ATTR", "PyObject_GetAttr"),
        "setattr" => ("STORE_ATTR", "PyObject_SetAttr"),
        "delattr" => ("DELETE_ATTR", "PyObject_DelAttr"),
        "getitem" => ("BINARY_SUBSCR BINARY_SLICE BINARY_OP", "PyObject_GetItem"),
        "setitem" => ("STORE_SUBSCR STORE_SLICE", "PyObject_SetItem"),
        "delitem" => ("DELETE_SUBSCR", "PyObject_DelItem"),
        "iter" => ("GET_ITER", "PyObject_GetIter"),
        "advance" => ("FOR_ITER", ""),
        "anext" => ("GET_ANEXT", ""),
        "aiter" => ("GET_AITER", ""),
        "format" => {
            ("FORMAT_VALUE CONVERT_VALUE FORMAT_SIMPLE FORMAT_WITH_SPEC", "PyObject_Format")
        }
        "unpack" | "unpack_star" => ("UNPACK_SEQUENCE UNPACK_EX", ""),
        "manager" => ("SETUP_WITH BEFORE_WITH LOAD_SPECIAL", ""),
        "async_manager" => ("BEFORE_ASYNC_WITH LOAD_SPECIAL", ""),
        "exit_raised" | "aexit_raised" => ("WITH_EXCEPT_START", ""),
        "match_sequence" | "match_sequence_star" => ("MATCH_SEQUENCE GET_LEN", ""),
        "match_mapping" => ("MATCH_MAPPING GET_LEN", ""),
        "match_keys" => ("MATCH_KEYS", ""),
        "match_class" => ("MATCH_CLASS", ""),
        "import_name" => ("IMPORT_NAME", ""),
        "import_from" => ("IMPORT_FROM", ""),
        _ => return Native::default(),
    };
    Native {
        opcodes: opcodes.to_owned(),
        c_function: (!c_function.is_empty()).then(|| c_function.to_owned()),
    }
}
