"""Uses only what Cython and MicroPython have too."""


class Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x = x
        self.y = y


class Colour:
    RED = "red"


class Shape(dict):
    pass


def describe(value):
    match value:
        case None | True | False:
            return "singleton"
        case 0 | 1 | -1 as unit:
            return "unit", unit
        case Colour.RED:
            return "colour"
        case int(n) | float(n) if n > 100:
            return "large", n
        case str() | bytes():
            return "text"
        case []:
            return "empty"
        case ["move", Point(0, y=distance) | Point(distance, 0)]:
            return "straight", distance
        case [first, *_, "end"]:
            return "ends", first
        case [first, *rest]:
            return "sequence", first, rest
        case {"kind": "circle", "radius": radius, **rest}:
            return "circle", radius, rest
        case {}:
            return "mapping"
        case Point(x, y):
            return "point", x, y
        case _:
            return "other"


def evaluate(tree):
    match tree:
        case ("+", left, right):
            return evaluate(left) + evaluate(right)
        case ("*", left, right):
            return evaluate(left) * evaluate(right)
        case int():
            return tree


for subject in (
    None,
    False,
    -1,
    "red",
    1000,
    7,
    "abc",
    b"abc",
    (),
    ["move", Point(0, 5)],
    ("move", Point(3, 0)),
    [1, 2, 3, "end"],
    range(3),
    {"kind": "circle", "radius": 2, "filled": True},
    Shape(kind="circle", radius=3),
    {"kind": "square"},
    Point(1, 2),
    {1},
):
    print(describe(subject))
print(evaluate(("+", 1, ("*", 2, ("+", 3, 4)))))

try:
    match Point(1, 2):
        case Point(_, _, _):
            print("matched")
except TypeError as error:
    print(error)
