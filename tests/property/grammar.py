"""The grammar of the generated programs. `world.py` defines the names that they use.

In a template, `$symbol` expands one of that symbol's forms, `$symbol@change` does so in a changed
context, and a following `?` or `*` makes it optional or repeats it. A level of PRECEDENCE stands
for any expression, in parentheses if it binds more loosely. `$n` is a number that is never reused.
"""

import sys
from typing import NamedTuple

PRECEDENCE = "test or and not compare bitor bitxor bitand shift sum term unary power await atom"
LEVELS = {name: level for level, name in enumerate(PRECEDENCE.split())}


class Form(NamedTuple):
    template: str
    weight: float = 1
    needs: str = ""  # Flags that the context must have. "deep" runs out with the depth.
    level: str = "atom"


MODULE = frozenset({"walrus", "walrus_inside", "layout", "quotes", "module"})
_SCOPE = "yield await loop return walrus walrus_inside module delegate"
_FUNCTION = "walrus walrus_inside return function"

# For each change of context: the flags that it removes, then those that it adds.
CHANGES = {
    "function": (_SCOPE, _FUNCTION),
    "generator": (_SCOPE, f"{_FUNCTION} yield delegate"),
    "coroutine": (_SCOPE, f"{_FUNCTION} await"),
    "asyncgen": (_SCOPE, "walrus walrus_inside function await yield"),
    "global": (f"{_SCOPE} function", "walrus walrus_inside return"),
    "class": (_SCOPE, "walrus"),
    "lambda": ("yield await delegate", ""),
    "yielding": ("await", "yield delegate"),
    "inside": ("yield delegate walrus", "comprehension"),
    "iterable": ("walrus walrus_inside", ""),
    "later": ("yield delegate walrus walrus_inside", "comprehension"),
    "loop": ("", "loop"),
    "star": ("loop return", ""),
    "field": ("" if sys.version_info >= (3, 12) else "layout quotes", ""),
}

BINARY = {
    "bitor": "|",
    "bitxor": "^",
    "bitand": "&",
    "shift": "<< >>",
    "sum": "+ -",
    "term": "* / // % @",
}
_TIGHTER = dict(zip(LEVELS, list(LEVELS)[1:], strict=False))
_PARAMETERS = "a=$test, b=v($n), *, c=v($n)"
_MEDDLED = "\n    def poke(new):\n        nonlocal a, b\n        a, b = b, new\n    meddle(poke)"


def forms(*templates, weight=1, needs=""):
    return [Form(template, weight, needs) for template in templates]


def since(minor, items):
    return items if sys.version_info >= (3, minor) else []


EXPRESSIONS = {
    "leaf": [
        Form("v($n)", 12),
        *forms("a", "b", "c", weight=3),
        *forms("i", "j", weight=5, needs="comprehension"),
        *forms("0", "1", "None", "True", "'s'", "()", "unbound", weight=0.1),
    ],
    "expression": [
        *(
            Form(f"${level} {operator} ${_TIGHTER[level]}", 0.5, level=level)
            for level, operators in BINARY.items()
            for operator in operators.split()
        ),
        Form("$await ** $unary", 0.5, level="power"),
        *(Form(f"{operator}$unary", 0.5, level="unary") for operator in "-+~"),
        Form("not $not", 2, level="not"),
        Form("$bitor$comparison", 5, level="compare"),
        Form("$bitor$comparison$comparison$comparison*", 3, level="compare"),
        Form("$not and $not$more_and*", 4, level="and"),
        Form("$and or $and$more_or*", 4, level="or"),
        Form("$or if $or else $test", 4, level="test"),
        Form("($name := $test)", 4, "walrus"),
        Form("($name := $test)", 4, "walrus_inside comprehension"),
        Form("$place", 5),
        Form("$operand($argument*$keyword*)", 5),
        Form("f($argument$argument*$keyword*)", 2),
        Form("f($argument*k$n=$test, *$operand, $keyword*)", 0.7),
        Form("f($container)", 6),
        Form("$container", 2),
        Form("f($lazy)", 5),
        Form("f($test@inside $clauses)", 1),
        Form("(lambda a, c=$test: $test@lambda)($test)"),
        Form("(yield $test)", 5, "yield"),
        Form("(yield)", 1, "yield"),
        Form("(yield from $operand)", 2, "delegate"),
        Form("await $operand", 7, "await", "await"),
        Form("($test)", 0.5),
        *forms("($gap$test)", "($test$gap)", needs="layout"),
        *forms("($not$gap and $not)", "($and or$gap$and)", "($sum$gap+ $term)", needs="layout"),
        *forms("($bitor$gap$comparison)", "($or$gap if $or$gap else $test)", needs="layout"),
        *forms("($operand$gap.x)", "($bitor not$gap in $bitor)", weight=0.4, needs="layout"),
    ],
    "gap": forms("\n  ", "  # note $n\n    ", "\n# note $n\n"),
    "comma": [Form(", ", 8), Form(",$gap", 1, "layout")],
    "name": forms("a", "b"),
    "more_and": forms(" and $not"),
    "more_or": forms(" or $and"),
    "comparison": [
        *forms(" in $bitor", " not in $bitor", weight=3),
        *forms(*(f" {operator} $bitor" for operator in ("<", "<=", "==", "!=", ">", ">="))),
        *forms(" is $name", " is not None", " is f($test)", " is not f($test)", weight=0.5),
        *forms(" in {1, 2, 's'}", " not in [0, 1]", " in ($test, $test)", weight=0.4),
    ],
    "place": [Form("$operand.x", 3), Form("$operand.__private"), Form("$operand[$index]", 4)],
    "operand": [Form("($test)"), Form("$name"), Form("f($test)", 2)],  # Likely to be an Operand.
    "index": [
        Form("$test", 4),
        *forms("$test?:$test?", "$test?:$test?:$test?", "$test, $test:$test", "$test,"),
        *since(11, forms("*$bitor, $test")),
    ],
    "argument": [Form("$test$comma", 4), Form("*$operand$comma")],
    "keyword": [Form("k$n=$test$comma", 3), Form("**$operand$comma"), Form("k=$test, ", 0.1)],
    "item": [Form("$test$comma", 4), Form("*$operand$comma")],
    "pair": [Form("$test: $test$comma", 4), Form("**$operand$comma")],
    "container": [
        *forms("[$item*]", "($item$item*)", "{$item$item*}", "{$pair*}", weight=2),
        *forms("[$test@inside $clauses]", "{$test@inside $clauses}", weight=2),
        Form("{$test@inside: $test@inside $clauses}", 2),
        *since(15, forms("[*$bitor@inside $clauses]", "{**$bitor@inside $clauses}")),
        Form('f"$piece$piece*"', 4, "quotes"),
        Form("('s'$gap f\"$piece\")", 0.5, "quotes layout"),
        *since(14, forms('t"$piece$piece*"')),
        # The compiler builds long displays a piece at a time, and folds constant ones.
        Form("{" + "$leaf, " * 31 + "$item*}", 0.1),
        Form("{" + "$leaf: $leaf, " * 17 + "$pair*}", 0.1),
        *forms("{8, 0, 16, -1}", "[1, 2, 3]", "(1, (2, -3))", weight=0.2),
    ],
    "piece": [
        Form("{ $or@field$conversion?$spec?}", 6),
        *forms("é", "{{", "{ $name = }", "{ f($name or $name.x) =$conversion?$spec?}"),
    ],
    "conversion": forms("!r", "!s", "!a"),
    "spec": forms(":", ":>3", ":{ $or@field}", ":<{$name!r}"),
    "lazy": [
        Form("lambda: $test@lambda", 2),
        Form("lambda a=$test, *, c=$test: $test@lambda", 2),
        Form("lambda: $test@yielding", 0.5),
        Form("($test@inside $clauses)", 3),
    ],
    "clauses": [
        Form("for $variables in $iterable@iterable$clause*", 3),
        Form("$gap for $variables in $iterable@iterable$gap$clause*", 0.5, "layout"),
        Form("async for $variables in $iterable@iterable$clause*", 2, "await"),
    ],
    "iterable": [Form("$or"), Form("$operand", 3)],
    "clause": [
        Form(" if $or@inside", 3),
        Form(" for $variables in $iterable@later", 2),
        Form(" async for $variables in $iterable@later", 1, "await"),
    ],
    "variables": [Form("i", 5), *forms("j", "c", "i, j", "i, *j", "f.x", "f[v($n)]", "f[i]")],
}

STATEMENTS = {
    "program": [Form("$lines", 2), Form("\n$definition", 4), Form("\n$class", 1)],
    "lines": forms("$line$line*"),
    "line": [
        Form("\n$statement", 12),
        *forms("\n# note $n\n$statement", "\n\n$statement", "\n$simple  # note $n"),
        Form("\n$simple; $simple"),
        Form("\ntry:$risky\nexcept Exception as e:\n    f(e)", 6),
    ],
    "risky": forms("\n$statement"),
    "block": forms("$lines"),
    "suite": [
        Form("$block", 8),
        *forms("  # note $n$block", "$block\n    # note $n", " $simple", " $simple; $simple"),
    ],
    "statement": [
        Form("$simple", 14),
        Form("$jump", 4),
        Form("if $test:$suite$elif*$else?", 4, "deep"),
        Form("while $test:\n    tick()$block@loop$else?", 2, "deep"),
        Form("for $targets in $values:\n    tick()$block@loop$else?", 3, "deep"),
        Form("for $targets in f($test):$suite@loop$else?", 1, "deep"),
        Form("async for $targets in $test:$suite@loop$else?", 3, "deep await"),
        Form("try:$suite$handler$handler*$else?$finally?", 3, "deep"),
        Form("try:$suite\nexcept:$suite$else?$finally?", 1, "deep"),
        Form("try:$suite$finally", 1, "deep"),
        *since(11, [Form("try:$raising$star_handler$star_handler*$else?$finally?", 2, "deep")]),
        Form("with $manager$more_managers*:$suite", 3, "deep"),
        Form("with ($gap$manager,$gap$manager$gap):$suite", 0.3, "deep"),
        Form("async with $manager$more_managers*:$suite", 3, "deep await"),
        Form("match $subject:$cases", 3, "deep"),
        Form("$definition", 2, "deep"),
        Form("$class", 1.5, "deep"),
    ],
    "simple": [
        Form("f($test)", 6),
        Form("$test", 2),
        Form("$targets = $values", 6),
        Form("$targets = $targets = $values"),
        Form("$target, $target = $test, $test"),
        Form("$single $operator= $test", 3),
        *forms("f($test).x: int = $test", "a[$index]: int", "n: int = $test", weight=0.3),
        *forms("del $place", "del $place, ($place, $place)", weight=0.5),
        *forms("del c", "del c, $place", weight=0.1),
        *forms("assert $test", "assert $test, $test", weight=0.5),
        Form("later = $lazy; $name = $test; f(later)"),
        Form("show(locals())", 1, "function"),
        Form("$import"),
    ],
    "jump": [
        *forms("break", "continue", "if $test: break", "if $test: continue", needs="loop"),
        *forms("return $values", "if $test: return", weight=0.5, needs="return"),
        *forms("raise Boom($n)", "raise Boom($test) from Boom($test)", "raise", weight=0.05),
        Form("pass", 0.1),
    ],
    "import": [
        *forms("import pkg.x", "import pkg.x.y as a, pkg as b", "from pkg import x as a, y"),
        Form("from ..pkg import ($gap x as a,$gap __private)"),
        Form("from pkg import *", 1, "module"),
    ],
    "operator": forms(*" ".join(BINARY.values()).split(), "**"),
    "values": [
        Form("$test", 4),
        Form("$operand", 4),
        Form("$test, $test"),
        Form("*$bitor, $test", 0.5),
    ],
    "single": forms("$name", "$place"),
    "target": [Form("$single", 6), Form("($target, $target)", 0.5), Form("[*$single]", 0.3)],
    "targets": [Form("$target", 5), *forms("$target, $target", "$target, *$single")],
    "elif": forms("\nelif $test:$suite"),
    "else": [Form("\nelse:$suite", 5), Form("\n# note $n\nelse:$suite")],
    "finally": forms("\nfinally:$suite"),
    "caught": [Form("Exception", 2), *forms("Boom", "(KeyError, TypeError)", "catches($test)")],
    "handler": forms("\nexcept $caught:$suite", "\nexcept $caught as e:\n    f(e)$block"),
    "raising": forms("$suite", "$block\n    raise group($n)"),
    "star_handler": forms(
        "\nexcept* $caught:$suite@star",
        "\nexcept* $caught as e:\n    f(e)$block@star",
        "\nexcept* $caught:$block@star\n    raise",
    ),
    "manager": forms("$iterable", "$iterable as $target"),
    "more_managers": forms(", $manager"),
    "decorator": forms("@$test\n", "@f  # note $n\n"),
    "definition": [
        Form(f"$decorator*{header}\nf(g)", weight, needs)
        for header, weight, needs in (
            (f"def g({_PARAMETERS}):$suite@function", 3, ""),
            (f"def g({_PARAMETERS}):{_MEDDLED}$block@function", 2, ""),
            (f"def g({_PARAMETERS}):\n    'doc'$block@generator", 2, ""),
            (f"async def g({_PARAMETERS}):$suite@coroutine", 2, ""),
            (f"async def g({_PARAMETERS}):$block@asyncgen\n    yield", 1, ""),
            ("def g():\n    global a, b, c$block@global", 1, ""),
            ("def g():\n    nonlocal a, b, c$block@function", 2, "function"),
        )
    ],
    "class": forms(
        "$decorator*class K:$suite@class\nf(K)",
        "$decorator*class K:\n    'doc'\n    a = c = v($n)$block@class\nf(K)",
        "Watched.__prepare__\n$decorator*class K(base($test), metaclass=Watched, k=$test):"
        "$suite@class\nf(K)",
    ),
}

PATTERNS = {
    "subject": [Form("shaped($n)", 6), *forms("$test", "$test, shaped($n)")],
    "cases": forms("$case$case*$last_case?"),
    "case": forms("\ncase $refutable$guard?:$suite", "\n# note $n\ncase $pattern$guard:$suite"),
    "last_case": forms("\ncase _:$suite", "\ncase a:$suite"),
    "guard": forms(" if $test"),
    "pattern": [Form("$refutable", 4, "deep"), Form("$constant"), Form("p$n", 3), Form("_", 2)],
    "constant": [Form("f.x", 2), *forms("1", "-1", "'s'", "None", "True", "1 + 2j")],
    "rest": forms("*_", "*p$n"),
    "refutable": [
        *forms("$constant", "$constant | $constant", "($refutable) as p$n", "[]", "{}"),
        *forms("[$pattern, $pattern]", "[$pattern, $rest]", "($rest, $pattern)", weight=2),
        *forms("[$rest]", "[$pattern,$gap$rest, $pattern]", "[b, $constant] | {'x': b}"),
        *forms("{'x': $pattern}", "{'x': $pattern, f.x: $pattern, **p$n}", "{**p$n}"),
        *forms("Point()", "Point($pattern)", "Point($pattern, y=$pattern)", "int(p$n)"),
        Form("Point(z=$pattern) | Point($constant, $constant, $constant)", 0.2),
    ],
}

GRAMMAR = {**EXPRESSIONS, **STATEMENTS, **PATTERNS}
INDENTED = {"block", "cases", "risky"}
