# python: >=3.10
# A statement outside any function finds no temporary among the globals, however it looks.
import contextlib
import sys


def private(names):
    return sorted(name for name in names if name[0] == "_" and name[1] != "_" and name != "_op")


def register(namespace, *extra):
    print("handed", private(namespace))
    namespace["registered"] = True


def fail(namespace):
    raise LookupError(private(namespace))


_mine = 1
__all__ = [name for name, value in list(globals().items()) if callable(value) and name != "_op"]
print(__all__, private([name for name in globals()]), private(name for name in vars()))
exec("from __main__ import *", {})

here, module = globals(), sys.modules[__name__]
for turn in range(2):
    with contextlib.nullcontext():
        print(private([*here]), private({**locals()}), private(globals().keys() - {"turn"}))
        print(private(module.__dict__.copy()), private(dict(**vars(module))))
        register(globals(), [n for n in "ab"], lambda: 0)
        register(namespace=here)
        exec("print('text', private(globals()))")
        print(eval("private(globals())", globals()))
        globals()[f"made{turn}"] = turn or None
    try:
        fail(globals())
    except LookupError as error:
        print(error)
print(registered, made0, made1)


class Settings:
    names = private(list(globals())) or [name for name in "ab"]


print(Settings.names)
