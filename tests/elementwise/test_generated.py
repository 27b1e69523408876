"""Generated functions give, on each library, what plain Python gives row by row."""

import os
import random
import re
import runpy

import pytest
from backends import each_backend, rows_of
from unsugar.elementwise import elementwise

EXAMPLES = int(os.environ.get("UNSUGAR_EXAMPLES", "300"))
NUMBERS = [-7, -2, -1, 0, 1, 2, 3, 8]
FLOATS = [-2.0, -0.5, 0.0, 1.0, 2.5, 3.0]
TEXTS = ["", "a", "A", "ab", "b", "1", "%", "s"]

# An upper-case word is replaced by one of its forms. The first ones of each hold no recursion.
GRAMMAR = {
    "CONDITION": [
        ["r.b", "r.c", "COLUMN ORDER NUMBER", "NUMBER ORDER COLUMN", "STRING ORDER TEXT"],
        [
            *[
                "(r.i < r.j and TEST)",
                "(CONDITION and CONDITION)",
                "(TEST and CONDITION)",
                "(CONDITION or CONDITION)",
            ]
            * 2,
            "(CONDITION and TEST and CONDITION)",
            "(CONDITION or FLAG or CONDITION)",
            "(FLAG or CONDITION)",
            "(not TEST)",
            "(CONDITION if TEST else CONDITION)",
            "(FLAG if TEST else CONDITION if TEST else FLAG)",
            "(AMOUNT ORDER AMOUNT ORDER AMOUNT)",
            "(NUMBER ORDER COLUMN ORDER AMOUNT ORDER NUMBER)",
            "(NUMBER ORDER COLUMN IN NUMBERS)",
            "(WORDS ORDER WORDS)",
            "(AMOUNT IN NUMBERS)",
            "(AMOUNT IN (COLUMN, NUMBER, COLUMN))",
            "(WORDS IN TEXTS)",
            "(STRING IN 'Ab%')",
            "((COLUMN, STRING) IN [(NUMBER, TEXT), (COLUMN, TEXT)])",
            "((COLUMN, STRING) ORDER (NUMBER, TEXT))",
            "(r.b is FLAG)",
            "(r.c is not FLAG)",
            "(COLUMN is None or CONDITION)",
            "(STRING is not None and CONDITION)",
        ],
    ],
    "TEST": [["CONDITION", "FLAG", "COLUMN", "STRING"], ["CONDITION"] * 3 + ["AMOUNT", "WORDS"]],
    "AMOUNT": [
        ["COLUMN", "COLUMN", "NUMBER"],
        ["(AMOUNT or AMOUNT)", "(AMOUNT and AMOUNT)", "(AMOUNT if TEST else AMOUNT)", "COLUMN * 2"],
    ],
    "WORDS": [
        ["STRING", "STRING", "TEXT"],
        ["(WORDS or WORDS)", "(WORDS and WORDS)", "(WORDS if TEST else WORDS)"],
    ],
    "COLUMN": [["r.i", "r.j", "r.f"]],
    "STRING": [["r.s", "r.t"]],
    "NUMBER": [list(map(repr, NUMBERS + FLOATS))],
    "TEXT": [list(map(repr, TEXTS))],
    "FLAG": [["True", "False"]],
    "ORDER": [["<", "<=", "==", "!=", ">", ">="]],
    "IN": [["in", "not in"]],
    "NUMBERS": [
        [
            "()",
            "(NUMBER,)",
            "[NUMBER, TEXT, None, True]",
            "{NUMBER, NUMBER, NUMBER}",
            "{NUMBER: 0, NUMBER: 0}",
            "[n / 2 for n in range(-9, 3)]",
            "range(3)",
            "range(-7, 9, 3)",
            "range(8, -9, -5)",
            "range(0)",
        ]
    ],
    "TEXTS": [["[]", "(TEXT, TEXT)", "{TEXT, 1, None}", "list('abcdefghijk')"]],
}


def expand(word, chance, depth):
    simple, *nested = GRAMMAR[word]
    form = chance.choice(nested[0] if nested and depth and chance.random() < 0.8 else simple)
    return re.sub(r"\b[A-Z]{2,}\b", lambda m: expand(m[0], chance, max(depth - 1, 0)), form)


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """Each is its word in the grammar, its source, the function, and the function decorated."""
    words = [(["CONDITION"] * 4 + ["AMOUNT", "WORDS"])[n % 6] for n in range(EXAMPLES)]
    sources = [expand(word, random.Random(n), 3) for n, word in enumerate(words)]
    path = tmp_path_factory.mktemp("generated") / "functions.py"
    path.write_text("functions = [\n" + "".join(f" lambda r: {s},\n" for s in sources) + "]")
    functions = runpy.run_path(path)["functions"]
    return list(zip(words, sources, functions, map(elementwise, functions), strict=True))


def random_rows():
    pools = {"ij": NUMBERS, "f": FLOATS, "st": TEXTS, "bc": [False, True]}
    chance = random.Random(0)
    return rows_of(**{n: chance.choices(pool, k=200) for ns, pool in pools.items() for n in ns})


@each_backend
def test_each_row_gets_what_python_gives(backend, examples):
    rows = random_rows()
    table = backend(rows)
    selective = 0
    for word, source, plain, decorated in examples:
        expected = list(map(plain, rows))
        try:
            result = decorated(table.r)
            if word == "CONDITION":
                assert table.selected(result) == [n for n, each in enumerate(expected) if each]
                selective += any(expected) and not all(expected)
            else:
                assert table.values(result) == expected
        except Exception as error:
            raise AssertionError(source) from error
    assert selective > EXAMPLES / 3


def test_plain_rows_get_the_same_objects(examples):
    rows = random_rows()[:20]
    for _, source, plain, decorated in examples:
        assert repr(list(map(decorated, rows))) == repr(list(map(plain, rows))), source
