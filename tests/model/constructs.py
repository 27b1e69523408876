"""Each construct beside the model's call that stands for it, in families by protocol."""

import builtins
import functools
import types

import unsugar.builtins
import unsugar.operator
from hierarchies import ATTRIBUTES

BINARY = dict(
    zip(
        "add sub mul matmul truediv floordiv mod pow lshift rshift and_ or_ xor".split(),
        "+ - * @ / // % ** << >> & | ^".split(),
        strict=True,
    )
)
COMPARISONS = {"lt": "<", "le": "<=", "eq": "==", "ne": "!=", "gt": ">", "ge": ">="}


def family(methods, *operations):
    """Special methods, and pairs of a construct and the model's call that stands for it."""
    return [f"__{method}__" for method in methods.split()], operations


def binary_family(name):
    stem, symbol = name.rstrip("_"), BINARY[name]
    return family(
        f"{stem} r{stem} i{stem} index" + " getattribute ne" * (name == "add"),
        (f"return a {symbol} b", f"{name}(a, b)"),
        (f"a {symbol}= b; return a", f"i{stem}(a, b)"),
    )


MEMBERSHIP = family(
    "contains iter getitem next eq hash bool len",
    ("return b in a", "contains(a, b)"),
    ("return b not in a", "not_(contains(item=b, container=a))"),
)
COMPARISON = family(
    "lt le eq ne gt ge bool",
    *((f"return a {symbol} b", f"{name}(a, b)") for name, symbol in COMPARISONS.items()),
)
SINGLE = family(
    "bool len index neg pos invert",
    ("return not a", "not_(a)"),
    ("return True if a else False", "truth(a)"),
    ("return len(a)", "len(a)"),
    ("return -a", "neg(a)"),
    ("return +a", "pos(a)"),
    ("return ~a", "invert(a)"),
    ("return a is b, a is not b", "is_(a, b), is_not(a, b)"),
)
ITERATION = family(
    "iter next getitem bool call",
    ("return iter(a)", "iter(a)"),
    ("return iter(a, b)", "iter(a, b)"),
    ("return next(a)", "next(a)"),
    ("return next(a, b)", "next(a, b)"),
    ("return next(iter(a))", "next(iter(a))"),
    ("return any(a)", "any(a)"),
)
SUBSCRIPT = family(
    "getitem setitem delitem class_getitem index len hash eq missing",
    ("return a[b]", "getitem(a, b)"),
    ("return a[b:c]", "getitem(a, slice(b, c))"),
    ("a[b] = c", "setitem(a, b, c)"),
    ("del a[b]", "delitem(a, b)"),
)
ATTRIBUTE = family(
    "getattribute getattr setattr delattr get set delete",
    *(
        operation
        for name in [*ATTRIBUTES, "__class__", "__doc__"]
        for operation in [
            (f"return a.{name}", f"getattr(a, {name!r})"),
            (f"return getattr(a, {name!r}, b)", f"getattr(a, {name!r}, b)"),
        ]
    ),
    *(
        operation
        for name in ATTRIBUTES
        for operation in [
            (f"a.{name} = b; return a.{name}", f"setattr(a, {name!r}, b) or getattr(a, {name!r})"),
            (f"del a.{name}", f"delattr(a, {name!r})"),
        ]
    ),
)
# Some operands are instances of a subclass of `str`, with their own hash and equality.
ODD_NAMES = family(
    "getattribute getattr setattr get set hash eq",
    ("return getattr(a, b)", "getattr(a, b)"),
    ("return getattr(a, b, c)", "getattr(a, b, c)"),
)
EVERYTHING = [
    ODD_NAMES,
    *map(binary_family, [*BINARY, "add", "add", "mul", "mul"]),
    *[MEMBERSHIP, COMPARISON, SINGLE, ITERATION, SUBSCRIPT] * 4,
    *[ATTRIBUTE] * 10,
]
# Issuing a warning imports `warnings` through the calling frame.
GLOBALS = {"__builtins__": builtins}
MODEL = {
    name: function
    for module in (unsugar.operator, unsugar.builtins)
    for name, function in vars(module).items()
    if isinstance(function, types.BuiltinFunctionType) and name not in ("slice", "with_runtime")
}


@functools.cache
def compiled(body):
    namespace = {}
    exec(f"def operation(a, b, c): {body}", namespace)
    return namespace["operation"].__code__


def native(construct):
    """The construct as a function of `a`, `b` and `c`."""
    # A copy of the code is cold. Warm code may take a shortcut that leaves an error's `name` unset.
    return types.FunctionType(compiled(construct).replace(), dict(GLOBALS))


def modelled(call, model=MODEL):
    return types.FunctionType(compiled(f"return {call}"), GLOBALS | model)
