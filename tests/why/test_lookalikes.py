"""Programs that look like one surprise, but are another or none.

Each has words that its answer must have, and words that would be false of it or beside the point.
"""

import textwrap

import pytest
from asking import ask

PROGRAMS = {
    "plain tuple assigned": (
        """
        point = (1, 2)
        point.x = 3
        """,
        "no `__dict__`",
        "named tuple",
    ),
    "property over a cycle": (
        """
        class Node:
            @property
            def depth(self): return self.parent.depth + 1
        a, b = Node(), Node()
        a.parent, b.parent = b, a
        a.depth
        """,
        "no base case",
        "another name, such as",
    ),
    "get returns itself": (
        """
        class Column:
            def __get__(self, instance, owner): return self
        class Film:
            year = Column()
        print(Film.year)
        """,
        "",
        "Its getter",
    ),
    "cached and unchanged": (
        """
        from functools import cached_property
        class Cart:
            @cached_property
            def total(self): return 3
        cart = Cart()
        cart.total
        print(cart.total)
        """,
        "",
        "cached",
    ),
    "class default counted up": (
        """
        class Cursor:
            x = 0
            def move(self): self.x += 1
        cursor = Cursor()
        cursor.move()
        print(cursor.x)
        """,
        "",
        "shadows",
    ),
    "polymorphism": (
        """
        class Animal:
            def sound(self): return "..."
            def speak(self): return "I say " + self.sound()
        class Dog(Animal):
            def sound(self): return "woof"
        print(Dog().speak())
        """,
        "",
        "overrides",
    ),
    "child sets after parent": (
        """
        class Shape:
            def __init__(self): self.sides = 0
        class Square(Shape):
            def __init__(self):
                super().__init__()
                self.sides = 4
        print(Square().sides)
        """,
        "",
        "overwrote",
    ),
    "set in two methods": (
        """
        class Job:
            def start(self): self.state = "on"
            def stop(self): self.state = "off"
        Job().state
        """,
        "never been called",
        "only",
    ),
    "set name is no subclass hook": (
        """
        names = []
        class Column:
            def __set_name__(self, owner, name): names.append(name)
        class Film:
            year = Column()
        print(names)
        """,
        "",
        "subclass",
    ),
    "duplicate base": (
        """
        class Base: pass
        class Twice(Base, Base): pass
        """,
        "",
        "its subclass",
    ),
    "abstract class itself": (
        """
        from abc import ABC, abstractmethod
        class Shape(ABC):
            @abstractmethod
            def area(self): ...
        Shape()
        """,
        "cannot be instantiated",
        "does not override",
    ),
    "factory is a default": (
        """
        from dataclasses import dataclass, field
        @dataclass
        class Row:
            tags: list = field(default_factory=list)
            name: str
        """,
        "follows `tags",
        "inherited",
    ),
    "str subclass with a field": (
        """
        class Tag(str):
            def __init__(self, text): self.size = len(text)
        print(Tag("ab").size)
        """,
        "",
        "immutable",
    ),
    "wraps keeps the name": (
        """
        import functools
        def logged(function):
            @functools.wraps(function)
            def wrapper(): return function()
            return wrapper
        @logged
        def greet(): "Hello."
        print(greet.__name__, greet.__doc__)
        """,
        "",
        "wrapper",
    ),
    "default captures a round": (
        """
        functions = [lambda i=i: i for i in range(3)]
        print(functions[0]())
        """,
        "",
        "evaluated once",
    ),
    "constant default": (
        """
        from decimal import Decimal
        def fee(rate=Decimal("0.2")): return rate
        print(fee())
        """,
        "",
        "evaluated once",
    ),
    "target of own function": (
        """
        def find(items, target): return target in items
        print(find([1, 2], target=int("2")))
        """,
        "",
        "parentheses",
    ),
    "handler looked up": (
        """
        def save(): return "saved"
        handler = {"s": save}.get("s")
        print(handler() if handler else "none")
        """,
        "",
        "parentheses",
    ),
    "function as fallback": (
        """
        def order(words, key=None): return sorted(words, key=key or len)
        print(order(["bb", "a"]))
        """,
        "",
        "parentheses",
    ),
    "function returned": (
        """
        def total(): return 3
        def choose(): return total
        choose() + 1
        """,
        "`total` (line 2) has no parentheses",
        "`def",
    ),
    "recursion trades arguments": (
        """
        def gcd(a, b): return a if b == 0 else gcd(b, a % b)
        print(gcd(12, 8))
        """,
        "",
        "Positional",
    ),
    "record of computed values": (
        """
        def report(xs): return {"sum": sum(xs), "mean": sum(xs) / len(xs)}
        report([])
        """,
        "",
        "Store functions",
    ),
    "default that was needed": (
        """
        class Group:
            def __init__(self): self.size = 0
        groups = {}
        print(groups.setdefault("a", Group()).size)
        """,
        "",
        "always evaluated",
    ),
    "bytes decoded": ('print(str(b"tea", "ascii"))', "", "repr"),
    "items printed singly": (
        """
        class Card:
            def __str__(self): return "queen"
        print(*[Card(), Card()])
        """,
        "",
        "__repr__",
    ),
    "int of nan": ('int("nan")', "not a plain number", "decimal point"),
    "deleted key": ('del {"a": 1}["b"]', "no key 'b'", "augmented"),
    "deleted index": (
        """
        items = [1]
        del items[3]
        """,
        "no index 3",
        "assigning",
    ),
    "strict zip": ("list(zip([1, 2], [1], strict=True))", "", "silently"),
    "neighbours zipped": (
        """
        xs = [1, 2, 3]
        rest = xs[1:]
        print(list(zip(xs, rest)))
        """,
        "",
        "silently",
    ),
    "letters counted": (
        """
        from collections import Counter
        print(Counter("banana").most_common(1))
        """,
        "",
        "characters",
    ),
    "set only searched": (
        """
        allowed = set(["a", "b"])
        def check(role): return role in allowed
        print(check("a"))
        """,
        "",
        "unordered",
    ),
    "lookalike instances": (
        """
        class Seat: pass
        seats = [Seat(), Seat()]
        print(seats.index(seats[1]))
        """,
        "",
        "more than once",
    ),
    "last few": (
        """
        def back(xs, n): return xs[-n]
        print(back([1, 2, 3], 2))
        """,
        "",
        "negative",
    ),
    "sum fails later": (
        """
        from decimal import Decimal
        sum([Decimal(1), 0.5])
        """,
        "",
        "starts from",
    ),
    "max of list and number": ("max([1, 2], 5)", "[1, 2] and 5", "item by item"),
    "sorted dicts": ('sorted([{"a": 1}, {"a": 2}])', "no `__lt__`", "define that"),
    "item of a dict subclass": (
        """
        import json
        class Config(dict): pass
        print(Config(json.loads('{"db": {}}'))["db"])
        """,
        "",
        "plain dict",
    ),
    "tolerance tested": ("print(abs(0.1 + 0.2 - 0.3) < 1e-9)", "", "binary fraction"),
    "far from whole": ("print(int(1.1 + 1.2 + 0.0000000000000004))", "", "whole number"),
    "other counts": ("print([1, 1, 2] == [1, 2, 2])", "first differ", "different order"),
    "other accented words": ('print("caf\\u00e9" == "nai\\u0308ve")', "", "combining"),
    "parent called later": (
        """
        class Account:
            fee = 0
            def close(self): self.fee += 5
        class Saver(Account):
            def close(self):
                self.fee += 1
                super().close()
        saver = Saver()
        saver.close()
        print(saver.fee)
        """,
        "",
        "never ran",
    ),
    "outer loop still running": (
        """
        teams, pairs = iter("abc"), []
        for home in teams:
            for away in teams:
                pairs.append(home + away)
        print(pairs)
        """,
        "still going through it",
        "already used it up",
    ),
    "a value begins the sentence": ('print(b"ok" == "ok")', "b'ok' is a bytes object", "B'"),
    "guard without an effect": (
        """
        def size(text): return len(text)
        text = None
        print(text is not None and size(text) > 3)
        """,
        "",
        "short-circuits",
    ),
    "decimals in text order": ('print(sorted(["1.5", "1.25"]))', "", "character by character"),
    "unrelated field changed": (
        """
        class Badge:
            def __init__(self, number): self.number, self.uses = number, 0
            def __hash__(self): return self.number
            def __eq__(self, other): return self.number == other.number
        badge = Badge(1)
        inside = {badge}
        badge.uses += 1
        print(Badge(2) in inside)
        """,
        "",
        "its hash",
    ),
    "star of another module": (
        """
        from os import *
        from math import *
        open("data.txt")
        """,
        "",
        "math.open",
    ),
    "namesake called wrongly": (
        """
        from datetime import datetime
        datetime("today")
        """,
        "",
        "inside the module",
    ),
    "two names imported": (
        """
        # shapes.py
        A, B = 1, 2
        # main.py
        from shapes import A
        from shapes import B
        print(B)
        """,
        "",
        "sys.modules",
    ),
    "constant worked out on import": (
        """
        # rates.py
        RATE = float("0.5")
        # main.py
        import rates
        print(rates.RATE)
        """,
        "",
        "import time",
    ),
    "json keys converted": (
        """
        import json
        text = json.dumps({1: "one"})
        print({int(key): value for key, value in json.loads(text).items()}[1])
        """,
        "",
        "JSON",
    ),
    "range that includes its last": (
        """
        sales = {month: 0 for month in range(1, 13)}
        print(sales[12])
        """,
        "",
        "excluded",
    ),
    "long bytes that end differently": (
        """
        a, b = (b"x" * 3000 + end for end in (b"a", b"b"))
        print(a is b)
        """,
        "",
        "look the same",
    ),
    "long keys that end differently": (
        """
        a, b = (b"x" * 3000 + end for end in (b"a", b"b"))
        print({a: 1, b: 2})
        """,
        "",
        "key",
    ),
    "long bytearray that grows through an alias": (
        """
        data = bytearray(b"x" * 200)
        alias = data
        alias.append(1)
        print(len(data))
        """,
        "same bytearray",
        "copy of",
    ),
    "keywords gathered and changed": (
        """
        def render(**attributes): attributes.pop("id")
        given = {"id": 1, "rel": 2}
        render(**given)
        print(given)
        """,
        "gathers the keywords into a new dict",
        "thrown away",
    ),
    "a value among the keywords changed": (
        """
        def render(**attributes): attributes["classes"].append("big")
        given = {"classes": []}
        render(**given)
        print(given)
        """,
        "",
        "changed a copy",
    ),
    "loop variable extended in place": (
        """
        grid = [[1], [2]]
        for row in grid:
            row += [0]
        print(grid)
        """,
        "in place",
        "unchanged",
    ),
    "loop variable changed, then rebound": (
        """
        shelves = {"a": {"books": []}}
        for name, shelf in shelves.items():
            shelf["books"].append(name)
            shelf = None
        print(shelves)
        """,
        "",
        "unchanged",
    ),
    "variable of an inner loop": (
        """
        grid = [[1, 2], [3, 4]]
        for row in grid:
            for cell in row:
                cell *= 2
        print(grid)
        """,
        "only rebinds the loop variable `cell`. Nothing is written back to `row`",
        "back to `grid`",
    ),
    "item changed, then parameter rebound": (
        """
        def reset(rows):
            rows[0].append(1)
            rows = []
        table = [[]]
        reset(table)
        print(table)
        """,
        "",
        "still",
    ),
    "copy changed, and the original too": (
        """
        scores = [3, 1, 2]
        scores[:2].sort()
        scores.append(4)
        print(scores)
        """,
        "changed a copy",
        "unchanged",
    ),
    "empty argument replaced": (
        """
        def log(entry, entries=None):
            if not entries:
                entries = []
            entries.append(entry)
        mine = []
        log("up", mine)
        print(mine)
        """,
        "counted as false",
        "`or`",
    ),
    "optional annotation": (
        """
        def label(size: int | str, scale: float): return f"{size} {scale}"
        print(label("big", 2))
        """,
        "",
        "annotated",
    ),
}


@pytest.mark.parametrize(("program", "true", "false"), PROGRAMS.values(), ids=PROGRAMS)
def test_only_what_is_true_is_said(program, true, false, tmp_path):
    _, answer = ask(tmp_path, textwrap.dedent(program).lstrip())
    text = " ".join(cause["text"] for cause in answer["causes"])
    assert true in text
    assert false not in text
