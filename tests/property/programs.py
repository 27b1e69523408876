"""Generates programs from the grammar, and shrinks them."""

import functools
import itertools
import re
from dataclasses import dataclass, field, replace

from grammar import CHANGES, GRAMMAR, INDENTED, LEVELS, MODULE

PLACEHOLDER = re.compile(r"\$([a-z_]+)(?:@([a-z]+))?([?*])?")
SMALLEST = {"expression": ("a", "v(0)"), "statement": ("pass",), "simple": ("pass",)}


@dataclass
class Node:
    symbol: str
    parts: list = field(default_factory=list)
    optional: bool = False
    level: int = LEVELS["atom"]
    least_level: int = 0

    def text(self):
        text = "".join(part if isinstance(part, str) else part.text() for part in self.parts)
        if self.symbol in INDENTED:
            return text.replace("\n", "\n    ")
        return f"({text})" if self.level < self.least_level else text

    def walk(self):
        yield self
        for part in self.parts:
            if isinstance(part, Node):
                yield from part.walk()


@functools.cache
def choices(symbol, flags):
    allowed = [form for form in GRAMMAR[symbol] if flags.issuperset(form.needs.split())]
    return allowed, list(itertools.accumulate(form.weight for form in allowed))


@functools.cache
def changed(flags, change):
    removed, added = CHANGES[change]
    return flags.difference(removed.split()).union(added.split())


split_template = functools.cache(PLACEHOLDER.split)


class Generator:
    """Some programs are deep in expressions, others in statements; none is large."""

    def __init__(self, random):
        self.random = random
        self.numbers = itertools.count(1)
        self.expression_depth, self.statement_depth = random.choice(
            [(4, 0), (3, 0), (3, 1), (2, 1), (2, 2), (1, 2), (1, 3), (0, 4)]
        )
        self.nodes_left = 400

    def program(self):
        return self.expand("program", MODULE, self.statement_depth, self.expression_depth)

    def expand(self, symbol, flags, depth, expression_depth):
        self.nodes_left -= 1
        least_level = LEVELS.get(symbol, 0)
        source = symbol
        if symbol in LEVELS:
            symbol = source = "expression"
            if expression_depth <= 0 or self.nodes_left < 0 or self.random.random() < 0.3:
                source = "leaf"
            expression_depth -= 1
        deep = depth > 0 and self.nodes_left > 0
        allowed, weights = choices(source, flags | {"deep"} if deep else flags)
        (form,) = self.random.choices(allowed, cum_weights=weights)
        if symbol in ("statement", "pattern"):
            depth -= 1
        elif symbol == "refutable":
            depth = self.random.choice([0, 0, 1])

        first, *rest = split_template(form.template)
        node = Node(symbol, [first], level=LEVELS[form.level], least_level=least_level)
        for child, change, repeat, text in zip(*[iter(rest)] * 4, strict=True):
            if child == "n":
                node.parts.append(str(next(self.numbers)))
            else:
                inner = changed(flags, change) if change else flags
                for _ in range(self.count(repeat)):
                    node.parts.append(self.expand(child, inner, depth, expression_depth))
                    node.parts[-1].optional = bool(repeat) or child == "line"
            node.parts.append(text)
        return node

    def count(self, repeat):
        return self.random.choice({None: (1,), "?": (0, 1), "*": (0, 0, 1, 1, 2)}[repeat])


def shrink(root, still_fails):
    """Makes `root` smaller in place, for as long as `still_fails()`."""
    while sum(shrink_parts(node, still_fails) for node in root.walk()):
        pass


def shrink_parts(node, still_fails):
    shrunk = False
    for index, part in enumerate(node.parts):
        if isinstance(part, Node):
            for candidate in smaller(part):
                node.parts[index] = candidate
                if still_fails():
                    shrunk = True
                    break
                node.parts[index] = part
    return shrunk


def smaller(node):
    if node.optional:
        yield ""
    candidates = [Node(node.symbol, [text]) for text in SMALLEST.get(node.symbol, ())]
    candidates += [inner for inner in node.walk() if inner.symbol == node.symbol]
    if node.symbol == "statement":
        candidates += [
            Node("statement", ["f(", inner, ")"])
            for inner in node.walk()
            if inner.symbol == "expression"
        ]
    size = len(node.text())
    for candidate in candidates:
        placed = replace(candidate, optional=node.optional, least_level=node.least_level)
        if len(placed.text()) < size:
            yield placed
