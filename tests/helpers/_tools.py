"""What every snippet can use. This file is never rewritten."""

import gc  # noqa: F401
import sys
import types
import weakref  # noqa: F401


def make(*bases, **namespace):
    """An instance of a new class, whose three names all differ."""
    return type("K", bases, {"__qualname__": "Q.K", "__module__": "m", **namespace})()


def echo(*args, **keywords):
    return args, keywords


def raising(error):
    def fail(*args, **keywords):
        raise error("boom")

    return fail


def noting(text, result=None):
    def note(*args):
        print(text, *[arg for arg in args if type(arg) in (int, str)])
        return result

    return note


async def nothing(*args):
    pass


def run(coroutine):
    try:
        while True:
            print("suspended", coroutine.send(None))
    except StopIteration as stop:
        print("returned", stop.value)


class Mortal:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def module(name="fake", **namespace):
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(namespace)
    return sys.modules[name]


def shape(error, *outer):
    """All that a program can see of an exception, but for its traceback."""
    if error is None:
        return None
    if any(error is other for other in outer):
        return "cycle"
    linked = error.__cause__, error.__context__, *getattr(error, "exceptions", ())
    shapes = [shape(other, error, *outer) for other in linked]
    return repr(error), shapes, error.__suppress_context__, getattr(error, "__notes__", None)


def depth(error):
    traceback, count = error.__traceback__, 0
    while traceback:
        traceback, count = traceback.tb_next, count + 1
    return count
