"""What generated programs run against: operands that log all that is done to them.

Now and then an operation also raises, or rebinds the program's variables. Each such decision
follows from the seed and the event alone, so it survives the shrinking of the program.
"""

import builtins
import collections.abc
import contextlib
import gc
import re
import sys
import types
import zlib

BINARY = "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor"
COMPARISONS = "lt le eq ne gt ge"
VARIABLE = re.compile(r"[a-z]|p\d+|pkg|_K__private|__private")
WORDED = (TypeError, ValueError, AttributeError, ImportError, NameError, RuntimeError)
DRIVEN = (types.GeneratorType, types.CoroutineType, types._GeneratorWrapper)
MOST_EVENTS = 500
MOST_TURNS = 12


class Boom(Exception):
    pass


class Spent(BaseException):
    """Ends a program that has run for long enough."""


@contextlib.contextmanager
def no_collection():
    """Or an earlier program's generator might be finalised, and be taken for part of this one."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class World:
    current = None
    lenient = False

    def __init__(self, seed, lenient=False):
        """A `lenient` log leaves out wording and names, which plain style need not keep."""
        self.seed, World.lenient = seed, lenient
        self.log = []
        self.counts = collections.Counter()
        self.meddlers = [lambda new: self.globals.update(a=new, b=new)]
        self.suspended = []
        self.globals = {
            "__name__": "program",
            "__builtins__": {**vars(builtins), "__import__": logged_import},
            **{name: Operand(name) for name in "abcfij"},
            **{item.__name__: item for item in (v, tick, show, catches, group, base, shaped)},
            **{item.__name__: item for item in (meddle, Boom, Point, Watched)},
        }

    def run(self, code):
        """The log of running `code`, with how it ended and the variables that it left."""
        World.current = self
        with no_collection():
            try:
                exec(code, self.globals)
            except (Exception, Spent, GeneratorExit) as error:
                self.log.append(f"raised {describe(error)}")
            finally:
                World.current = None
        left = {name: value for name, value in self.globals.items() if VARIABLE.fullmatch(name)}
        return [*self.log, f"left {describe(sorted(left.items()))}"]


def roll(text, sides):
    world = World.current
    world.counts[text] += 1
    checksum = zlib.crc32(f"{world.seed} {world.counts[text]} {text}".encode())
    return (checksum * 0x9E3779B1 >> 24) % sides


def event(action, *values):
    """Logs, and perhaps meddles or raises. Gives the text that was logged."""
    world = World.current
    if len(world.log) > MOST_EVENTS:
        raise Spent
    text = f"{action}({', '.join(map(describe, values))})"
    handling = sys.exc_info()[1]
    world.log.append(f"{text} handling {describe(handling)}" if handling else text)
    fate = roll(text, 400)
    if fate < 60:
        world.meddlers[fate % len(world.meddlers)](result(f"meddled {text}"))
    elif fate < 65:
        raise (Boom, Boom, StopIteration, AttributeError, TypeError)[fate - 60](action)
    return text


def result(text):
    kind = Derived if roll(text, 5) == 0 else Operand
    return kind(text if len(text) < 40 else f"#{zlib.crc32(text.encode()):x}")


def describe(value, depth=0):
    """Runs none of an operand's logged methods."""
    if depth > 5:
        return "..."

    def each(items):
        return ", ".join(describe(item, depth + 1) for item in items)

    kind = type(value)
    if issubclass(kind, Named):
        return value._name
    if kind in (list, tuple, set, frozenset):
        return f"{kind.__name__}({each(value)})"
    if kind is dict:
        return f"dict({each(value.items())})"
    if kind is slice:
        return f"slice({each([value.start, value.stop, value.step])})"
    if kind.__name__ == "Template":
        return f"template({each(value)})"
    if kind.__name__ == "Interpolation":
        return each([value.value, value.expression, value.conversion, value.format_spec])
    if World.lenient and kind in (*WORDED, *DRIVEN, types.FunctionType, types.AsyncGeneratorType):
        return "generator" if kind in DRIVEN else kind.__name__
    if issubclass(kind, BaseException):
        links = [value.__cause__, value.__context__, value.__suppress_context__]
        details = getattr(value, "exceptions", value.args)
        return f"{kind.__name__}({each([*details, *(links if any(links) else [])])})"
    if issubclass(kind, type):
        members = [item for item in vars(value).items() if not item[0].endswith("__")]
        name = value.__name__ if World.lenient else value.__qualname__
        return f"class {name}({each([value.__doc__, *members])})"
    if kind is types.FunctionType:
        parts = [value.__name__, value.__doc__, value.__defaults__, value.__kwdefaults__]
        return f"function {value.__qualname__}({each(parts)})"
    if hasattr(value, "__qualname__"):
        return f"{kind.__name__} {value.__qualname__}"
    return repr(value)


def exercise(value):
    """Calls a function, and runs a generator or a coroutine to its end."""
    if type(value) is types.FunctionType:
        value = value()
        event("returned", value)
    if type(value) in DRIVEN:
        drive(value, may_interrupt=True)
    elif type(value) is types.AsyncGeneratorType:
        World.current.suspended.append(value)
        try:
            while True:
                drive(value.asend(None), may_interrupt=False)
        except StopAsyncIteration:
            pass


def drive(generator, may_interrupt):
    World.current.suspended.append(generator)  # So that no finaliser runs during the program.
    resume, argument = generator.send, None
    while True:
        try:
            yielded = resume(argument)
        except StopIteration as stop:
            stopped = stop.value
            break
        text = event("yielded", yielded)
        fate = roll(text, 16) if may_interrupt else None
        if fate == 0:
            generator.close()
            return
        resume, argument = (
            (generator.throw, Boom()) if fate == 1 else (generator.send, result(text))
        )
    event("finished", stopped)


class Named:
    def __init__(self, name):
        vars(self)["_name"] = name

    def __repr__(self):
        return event("repr", self)

    def __str__(self):
        return event("str", self)

    def __hash__(self):
        event("hash", self)
        return zlib.crc32(self._name.encode()) % 8


class Items(Named):
    """An iterator, plain or asynchronous; mostly of two items."""

    def __init__(self, name):
        super().__init__(name)
        self.left = (2, 2, 2, 2, 2, 0, 1, 3)[roll(name, 8)]

    def __iter__(self):
        if not World.lenient:
            event("iter", self)
        return self

    def __next__(self):
        return self.take(StopIteration)

    def __aiter__(self):
        event("aiter", self)
        return self

    def __anext__(self):
        return self.take(StopAsyncIteration)

    def take(self, stop):
        text = event("next", self)
        if not self.left:
            raise stop
        self.left -= 1
        return result(text)


class Operand(Named):
    def __call__(self, /, *arguments, **keywords):
        text = event("call", self, *arguments, *keywords.items())
        for argument in arguments:
            exercise(argument)
        return result(text)

    def __getattr__(self, name):
        if name == "__all__":
            return ["a", "y"]
        if name == "__name__" and World.lenient:
            return "pkg"
        if name.endswith("__"):
            raise AttributeError(name)
        return result(event("getattr", self, name))

    def __bool__(self):
        return roll(event("bool", self), 5) < 3

    def __len__(self):
        event("len", self)
        return 2

    def __iter__(self):
        return Items(event("iter", self))

    def __aiter__(self):
        return Items(event("aiter", self))

    def __await__(self):
        yield (text := event("await", self))
        return result(text)

    def __format__(self, spec):
        return event("format", self, spec)

    def keys(self):
        return [f"k{roll(event('keys', self), 8) or ''}_"]


class Derived(Operand):
    """As the right operand, it goes first."""


def logged_method(name, may_decline=False):
    def method(*operands):
        text = event(name, *operands)
        return NotImplemented if may_decline and roll(text, 10) == 0 else result(text)

    return method


for _name in BINARY.split():
    for _prefix in ("", "r", "i"):
        setattr(Operand, f"__{_prefix}{_name}__", logged_method(_prefix + _name, may_decline=True))
    setattr(Derived, f"__r{_name}__", logged_method(f"derived r{_name}", may_decline=True))
for _name in COMPARISONS.split():
    setattr(Operand, f"__{_name}__", logged_method(_name, may_decline=True))
for _name in (
    *("neg", "pos", "invert", "contains", "getitem", "setitem", "delitem", "setattr", "delattr"),
    *("enter", "aenter"),
):
    setattr(Operand, f"__{_name}__", logged_method(_name))
Operand.__exit__ = Operand.__aexit__ = lambda self, kind, error, traceback: result(
    event("exit", self, kind and kind.__name__, error, traceback is None)
)


class Row(Named, collections.abc.Sequence):
    def __len__(self):
        event("len", self)
        return 2

    def __getitem__(self, index):
        text = event("getitem", self, index)
        return [shaped(text), shaped(text)][index]

    def __iter__(self):
        text = event("iter", self)
        return iter([shaped(text), shaped(text)])


class Table(Named):
    def __len__(self):
        event("len", self)
        return 2

    def get(self, key, default):
        text = event("get", self, key)
        return shaped(text) if roll(text, 5) else default

    def __getitem__(self, key):
        return shaped(event("getitem", self, key))

    def keys(self):
        event("keys", self)
        return ["x", "y"]


collections.abc.Mapping.register(Table)


class Point(Named):
    __match_args__ = ("x", "y")
    x = property(lambda self: shaped(event("x", self)))
    y = property(lambda self: shaped(event("y", self)))


class Namespace(dict):
    """Logs a class body's use of names: any temporary or helper would show."""

    def __getitem__(self, name):
        if not name.endswith("__"):
            event("load", name)
        return super().__getitem__(name)

    def __setitem__(self, name, value):
        if not name.endswith("__") and name != "e":
            event("store", name, value)
        super().__setitem__(name, value)

    def __delitem__(self, name):
        if name != "e":  # See "An exception can be handled for longer" in docs/differences.md.
            event("delete", name)
        super().__delitem__(name)


class Watched(type):
    @classmethod
    def __prepare__(cls, name, bases, k):
        event("prepare", name, k)
        namespace = Namespace()
        meddle(lambda new: namespace.update(a=new))
        return namespace

    def __new__(cls, name, bases, namespace, k):
        event("new", name)
        return super().__new__(cls, name, bases, namespace)


def v(number):
    return result(event("v", number))


def shaped(label):
    """Something to match."""
    kind = (Row, Row, Row, Table, Table, Point, Point, Operand, None)[roll(f"shape {label}", 9)]
    return kind(f"{kind.__name__}{zlib.crc32(str(label).encode()) % 1000}") if kind else 1


def tick():
    World.current.counts["tick"] += 1
    if World.current.counts["tick"] > MOST_TURNS:
        raise Spent


def show(variables):
    hidden = ["__firstlineno__", *["__qualname__"] * World.lenient]
    event("locals", sorted(item for item in variables.items() if item[0] not in hidden))


def meddle(rebind):
    World.current.meddlers.append(rebind)


def catches(value):
    return (Boom, Exception, KeyError)[roll(event("catches", value), 3)]


def group(number):
    make = builtins.ExceptionGroup
    return make("outer", [Boom(number), make("inner", [KeyError(number), ValueError(number)])])


def base(value):
    event("base", value)
    return object


def logged_import(name, globals=None, locals=None, fromlist=(), level=0):
    if not name.startswith("pkg"):
        return __import__(name, globals, locals, fromlist, level)
    if World.lenient:
        return result(event("import", name, fromlist or None, level))
    return result(event("import", name, globals is World.current.globals, fromlist, level))
