# python: >=3.14
import copy
import pickle
import string.templatelib
import string.templatelib as lib
from string import ascii_lowercase, templatelib
from string.templatelib import (
    Interpolation,  # one field
    Template as Whole,
    convert,
)

row, width, digits = {"k": 1.5}, 8, 3
print(f"{row["k"]} {"\n".join("ab")} {row!r } {width:{digits:{1}}} {f"{f"{width}"}"}")
print(f"{width  # a comment
}", f"{width +
    1}", f"{int | None=}".replace("|", "or", 1)[:3], f"{row['k']=}")

template = t"a{row["k"]!r:>{width}}b{width}{digits=}" t"c"
print(template, template.values, list(template))
print(type(template) is Whole is lib.Template is templatelib.Template is string.templatelib.Template)
print(t"x{1}" + t"y", Whole("a", "b", Interpolation(1)), Whole(), convert("é", "a"), ascii_lowercase[0])
print(pickle.loads(pickle.dumps(template)), copy.deepcopy(template), t"" == t"")
for part in t"{width | 1}-{int | None is None}":
    match part:
        case Interpolation(_, expression, None, ""):
            print("field", expression)
        case str():
            print("text", part)

for mistake in (
    lambda: template + "a",
    lambda: Whole(1),
    lambda: Interpolation(1, 2),
    lambda: Interpolation(1, "", "x"),
    lambda: setattr(template, "strings", ()),
    lambda: type("Sub", (Whole,), {}),
    lambda: convert(1, "x"),
):
    try:
        mistake()
    except Exception as error:
        print(type(error).__name__, error)
