"""Pattern matching: an evaluator for a small language."""

from dataclasses import dataclass


@dataclass
class Function:
    parameter: str
    body: object


def evaluate(term: object, names: dict[str, int], functions: dict[str, Function]) -> int:
    match term:
        case int():
            return term
        case str():
            return names[term]
        case ["+", left, right]:
            return evaluate(left, names, functions) + evaluate(right, names, functions)
        case ["<", left, right]:
            return evaluate(left, names, functions) < evaluate(right, names, functions)
        case {"if": test, "then": yes, "else": no}:
            return evaluate(yes if evaluate(test, names, functions) else no, names, functions)
        case [str(name), argument] if name in functions:
            function = functions[name]
            inner = {function.parameter: evaluate(argument, names, functions)}
            return evaluate(function.body, inner, functions)
    raise ValueError(term)


FIBONACCI = {
    "if": ["<", "n", 2],
    "then": "n",
    "else": ["+", ["fibonacci", ["+", "n", -1]], ["fibonacci", ["+", "n", -2]]],
}

print(evaluate(["fibonacci", 23], {}, {"fibonacci": Function("n", FIBONACCI)}))
