# python: >=3.11
from functools import singledispatch, singledispatchmethod
from typing import Optional

Sequence = list | tuple


@singledispatch
def show(value):
    return "other"


@show.register
def number(value: int | float, unit: str = ""):
    return "number"


@show.register(Optional[str])  # a call
@show.register(bytes)
def _(value):
    return "text"


show.register(Sequence, lambda value: "sequence")
print([show(each) for each in (1, 1.0, "", None, b"", [], (), {})], number(0))


class Printer:
    @singledispatchmethod
    def show(self, value):
        return "other"

    @show.register
    def _(self, value: int | None):
        return "number"


print([Printer().show(each) for each in (1, None, "")])


class Registry:
    def register(self, key):
        print(callable(key) and not hasattr(key, "__args__"))


Registry().register(int | str)


@Registry().register
def unrelated(value: int | str): ...
