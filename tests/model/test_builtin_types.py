"""The model against the real operators, on every pair of some values of types written in C."""

import array
import collections
import ctypes
import datetime
import decimal
import enum
import fractions
import io
import itertools
import mmap
import re
import sys
import types
import typing
import warnings
import weakref
import xml.etree.ElementTree

import pytest
from constructs import (
    BINARY,
    COMPARISON,
    ITERATION,
    MEMBERSHIP,
    SINGLE,
    SUBSCRIPT,
    binary_family,
    modelled,
    native,
)

# Each is evaluated afresh for every operation, since some are changed or used up.
NUMBERS = "0; 1; -1; 3; -7; True; False; 0.0; -0.0; 2.5; -3.0; float('nan'); float('inf'); 1j"
# On either side of the sizes at which an int changes its form, or a float loses digits.
LARGE = "2**30 - 1; 2**30; -(2**30); 2**31; 2**53 + 1; 2.0**53; 2**63; -(2**63); 2**70; 1e308"
BUILTIN = """
    None; ...; NotImplemented; object(); print; int; type; list; list[int]; int | str; slice(1)
    ''; 'ab'; '%s'; 'é'; b'ab'; bytearray(b'ab'); memoryview(b'ab'); range(3); iter([1])
    (); (1, 'ab'); []; [1, 'ab', 2.5]; {1: 2, 'ab': 3}; {1}; frozenset({1}); {1: 2}.keys()
    {1: 2}.items(); {1: 2}.values(); (x for x in [1]); ValueError(1); sys.version_info
"""
LIBRARY = """
    array.array('i', [1]); collections.deque([1, 'ab']); collections.OrderedDict(ab=1)
    collections.defaultdict(int); collections.Counter('ab'); types.MappingProxyType({1: 2})
    types.SimpleNamespace(x=1); decimal.Decimal('1.5'); fractions.Fraction(1, 2); Flag.A
    datetime.date(2020, 1, 1); datetime.timedelta(1); io.StringIO('ab'); re.match('a', 'a')
    (ctypes.c_int * 2)(); ctypes.c_int; mmap.mmap(-1, 2); itertools.repeat(1, 2); typing.Optional
    weakref.proxy(Flag); xml.etree.ElementTree.XML('<a><b/></a>'); super(Flag, Flag.A); re
"""
NUMPY = """
    numpy.array([1, 2]); numpy.array([[1.0, 2], [3, 4]]); numpy.array([]); numpy.array(1)
    numpy.array([True, False]); numpy.array(['ab']); numpy.array([None, 1]); numpy.int64(1)
    numpy.float64(2.5); numpy.bool_(True); numpy.str_('ab'); numpy.dtype(int); numpy.ndarray
"""
FEW = "1; -1; 2.5; None; 'ab'; (1, 'ab'); [1, 'ab']; {1}; {1: 2}; slice(1); int"

Flag = enum.IntFlag("Flag", "A B")
NAMESPACE = {
    "Flag": Flag,
    "xml": xml,
    **{
        module.__name__: module
        for module in (array, collections, ctypes, datetime, decimal, fractions, io, itertools)
        + (mmap, re, sys, types, typing, weakref)
    },
}
FAMILIES = [MEMBERSHIP, COMPARISON, SINGLE, ITERATION, SUBSCRIPT, *map(binary_family, BINARY)]
OPERATIONS = [operation for _, operations in FAMILIES for operation in operations]
ATTRIBUTE_OPERATIONS = [
    ("return getattr(a, b)", "getattr(a, b)"),
    ("return getattr(a, b, c)", "getattr(a, b, c)"),
]
ATTRIBUTE_CHANGES = [("setattr(a, b, c)", "setattr(a, b, c)"), ("delattr(a, b)", "delattr(a, b)")]


def values(*tables):
    sources = [source.strip() for table in tables for source in re.split("[;\n]", table)]
    return [compile(source, source, "eval") for source in sources if source]


def show(thing):
    return type(thing), re.sub("(?:0x| at )[0-9a-fA-Fx]+", "", repr(thing))


def outcome(function, codes):
    operands = [eval(code, NAMESPACE) for code in codes]
    try:
        result = function(*operands, 1)
    except Exception as error:
        return show(error), getattr(error, "name", None), show(operands[0])
    return show(result), result is operands[0], show(operands[0])


def compare(operations, pairs):
    pairs = list(pairs)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for construct, call in operations:
            real, model = native(construct), modelled(call)
            for pair in pairs:
                sources = [code.co_filename for code in pair]
                assert outcome(model, pair) == outcome(real, pair), f"{construct}: {sources}"


def both_ways(some, others):
    return [*itertools.product(some, some + others), *itertools.product(others, some)]


def test_builtin_types():
    compare(OPERATIONS, both_ways(values(BUILTIN), values("0; 1; -1; 3; True; 2.5")))


def test_numbers():
    compare(OPERATIONS, itertools.product(values(NUMBERS), repeat=2))


def test_large_numbers():
    # A large exponent or shift would take all the memory.
    modest = [operation for operation in OPERATIONS if not re.search(r"\*\*|<<", operation[0])]
    compare(modest, both_ways(values(LARGE), values(NUMBERS)))
    compare(OPERATIONS, itertools.product(values(LARGE), values(NUMBERS)))


def test_indices_out_of_range():
    sequences = values("[1, 2, 3]; (1, 2, 3); 'abc'; 'aé€'; []; collections.deque('abc')")
    compare(SUBSCRIPT[1], itertools.product(sequences, values(LARGE, "-4; -3; 0; 2; 3; True")))


def test_library_types():
    compare(OPERATIONS, both_ways(values(LIBRARY), values(FEW)))


def test_numpy():
    NAMESPACE["numpy"] = pytest.importorskip("numpy")
    compare(OPERATIONS, both_ways(values(NUMPY), values(FEW)))


def test_every_attribute():
    for code in values(NUMBERS, BUILTIN, LIBRARY):
        names = [*dir(eval(code, NAMESPACE)), "missing", "\udc80", "", 1]
        pairs = [(code, compile(repr(name), ascii(name), "eval")) for name in names]
        compare(ATTRIBUTE_OPERATIONS, pairs)


def test_changing_attributes():
    names = values("'x'; 'real'; 'args'; '__class__'; '__doc__'; '__dict__'; 1")
    made_afresh = "types.SimpleNamespace(x=1); types.ModuleType('m'); io.StringIO(); lambda: 0"
    compare(ATTRIBUTE_CHANGES, itertools.product(values(NUMBERS, BUILTIN, made_afresh), names))
