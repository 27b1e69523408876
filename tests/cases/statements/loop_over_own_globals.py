# python: >=3.10
# A module can iterate over its own globals as long as the loop adds none.
first, second = 1, 0
name = value = total = 0
for name, value in globals().items():
    if name in ("first", "second") and (value or name):
        total += 1
print(total)

# It may reach them through a variable, the module object or a lazy iterator.
import sys

namespace = globals()
module = sys.modules[__name__]
index = 0
for name in namespace:
    total += name == "first"
for index, name in enumerate(vars(module)):
    total += name == "first"
for name in sys.modules[__name__].__dict__:
    total += name == "first"
for name in (key for key in globals() if key == "first"):
    total += 1
print(total)


class Copy:
    for name, value in globals().items():
        if name == "first":
            first = value


print(Copy.first)
