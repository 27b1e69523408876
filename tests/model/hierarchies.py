"""Seeded worlds of classes and objects whose special methods log, decline, raise and meddle.

One seed always builds the same world, so an operation can be run on one copy by CPython and on
another by the model.
"""

import collections
import contextlib
import random
import re
import types
import warnings

ATTRIBUTES = ["x", "y", "naïve"]
BUILTIN_BASES = [
    *[object] * 9,
    *(int, float, str, list, tuple, dict, set, collections.deque, types.ModuleType),
]
ERRORS = [AttributeError, AttributeError, TypeError, ValueError, IndexError, StopIteration]
NAN = float("nan")
PLAIN = [0, 1, -1, 2, 2.5, NAN, True, False, None, "", "x", b"x", (), (1, "x"), range(3)]
# What the methods that have a contract return when they keep it, or nearly.
RETURNS = {
    "__bool__": [True, False],
    "__len__": [0, 1, 3, -1, True, 2**70, -(2**70)],
    "__index__": [0, 1, -1, 2, True, 2**70],
    "__hash__": [0, 1],
}


class OutOfFuel(BaseException):
    """Ends an iteration or a recursion that would go on for ever."""


class Callable:
    def __init__(self, function):
        self.function = function

    def __call__(self, *arguments):
        return self.function(*arguments)


class Descriptor:
    """Binds as a function does, but tells of it, and may raise."""

    def __init__(self, world, function, error):
        self.world, self.function, self.error = world, function, error

    def __get__(self, instance, owner):
        if self.world.fuel is not None:
            self.world.log.append(("bind", *map(self.world.show, (self, instance, owner))))
            if self.error:
                raise self.error("binding")
        return self.function if instance is None else types.MethodType(self.function, instance)


class World:
    def __init__(self, seed, methods):
        """`methods` are the special methods that its classes may define."""
        self.random = random.Random(seed)
        self.methods = methods
        self.log = []
        self.labels = {}
        self.classes = []
        self.instances = []
        self.containers = []
        self.fuel = None
        self.metaclasses = [type] * 4 + [self.new_class("Meta", (type,), type)]
        for number in range(self.random.randint(2, 4)):
            self.add_class(f"C{number}")
        for cls in self.classes * 2:
            self.add_instance(cls)
        self.add_attributes()
        self.add_containers()

    def chance(self, probability):
        return self.random.random() < probability

    def label(self, thing, text):
        self.labels[id(thing)] = (text, thing)
        return thing

    def add_class(self, name):
        bases = self.random.sample(self.classes, min(len(self.classes), self.random.randint(0, 2)))
        if not bases or self.chance(0.1):
            bases.append(self.random.choice(BUILTIN_BASES))
        metaclass = self.random.choice(self.metaclasses)
        try:
            self.classes.append(self.new_class(name, tuple(bases), metaclass))
        except TypeError:  # no consistent MRO or layout
            self.classes.append(self.new_class(name, (object,), metaclass))

    def new_class(self, name, bases, metaclass):
        # No object ever hashes by address, which differs between two copies.
        namespace = {} if bases == (type,) else {"__hash__": lambda self: 1}
        if self.chance(0.15):
            namespace["__slots__"] = ("x",) if bases == (object,) else ()
        density = self.random.choice([0.15, 0.4, 0.7])
        for method in self.methods:
            if self.chance(density):
                namespace[method] = self.new_method(f"{name}.{method}", method)
        return self.label(metaclass(name, bases, namespace), name)

    def new_method(self, label, name):
        function = self.new_function(label, name)
        if self.chance(0.9 if name in ("__getattribute__", "__setattr__", "__hash__") else 0.65):
            return function
        base = self.random.choice(BUILTIN_BASES)
        borrowed = None if name == "__hash__" else getattr(base, name, None)
        forms = [staticmethod(function), classmethod(function), Callable(function), None, borrowed]
        forms += [Descriptor(self, function, error) for error in (None, self.random.choice(ERRORS))]
        return self.label(self.random.choice(forms), label)

    def new_function(self, label, name):
        choices, habit = self.random, self.random.random()

        def function(*arguments):
            if self.fuel is None:  # still being built
                return 1
            self.log.append((label, *map(self.show, arguments)))
            self.fuel -= 1
            if self.fuel < 0:
                raise OutOfFuel
            if choices.random() < 0.06:
                self.meddle()
            roll = habit if choices.random() < 0.7 else choices.random()
            if roll < 0.15:
                raise choices.choice(ERRORS)(label)
            if roll < 0.25:
                return choices.choice(self.instances)
            if roll < 0.35:
                return choices.choice(PLAIN)
            if name in RETURNS:
                return choices.choice(RETURNS[name])
            if name == "__iter__":
                return iter(choices.choices(self.instances + PLAIN, k=3))
            return NotImplemented if roll < 0.75 else choices.random() < 0.3

        return self.label(function, label)

    def meddle(self):
        """Changes a class, an object's class or a container, in the middle of an operation."""
        choices = self.random
        cls, name = choices.choice(self.classes), choices.choice(self.methods + ATTRIBUTES)
        instance, container = choices.choice(self.instances), choices.choice(self.containers)
        action = choices.choice(
            [
                lambda: name == "__hash__" or type.__delattr__(cls, name),
                lambda: type.__setattr__(cls, name, None),
                lambda: object.__dict__["__class__"].__set__(instance, cls),
                lambda: container.clear(),
                lambda: container.append(1),
            ]
        )
        with contextlib.suppress(AttributeError, TypeError):
            action()

    def add_instance(self, cls):
        base = next(base for base in reversed(BUILTIN_BASES) if type.__subclasscheck__(base, cls))
        value = {int: 2, float: 2.0, str: "x", tuple: (1, "x")}.get(base)
        instance = base.__new__(cls) if value is None else base.__new__(cls, value)
        if base in (list, set, collections.deque):
            base.__init__(instance, [1, 2])
        if base is types.ModuleType:
            base.__init__(instance, "module")
        self.instances.append(self.label(instance, f"instance{len(self.instances)}"))

    def add_attributes(self):
        if "__get__" not in self.methods:
            return
        module = self.label(types.ModuleType("plain"), "module")
        if self.chance(0.5):
            module.__getattr__ = self.new_function("module.__getattr__", "")
        self.instances.append(module)
        for name in ATTRIBUTES:
            for cls in self.classes + self.metaclasses[-1:]:
                if self.chance(0.4):
                    with contextlib.suppress(AttributeError, TypeError):
                        type.__setattr__(cls, name, self.new_attribute(name))
            for instance in self.instances:
                if self.chance(0.3):
                    with contextlib.suppress(AttributeError, TypeError):
                        object.__setattr__(instance, name, self.random.choice(PLAIN))

    def new_attribute(self, name):
        label = f"{name}{len(self.labels)}"
        getter, setter = (self.new_function(f"{label}.{part}", "") for part in ("get", "set"))
        forms = [property(getter), property(getter, setter, setter), classmethod(getter), getter]
        if self.chance(0.5):
            return self.label(self.random.choice(forms), label)
        return self.random.choice([*self.instances, 7])

    def add_containers(self):
        for kind in (list, collections.deque, tuple, set, dict.fromkeys):
            elements = self.random.choices(self.instances + [1, "x", NAN], k=3)
            try:
                self.containers.append(kind(elements))
            except (TypeError, AttributeError):  # an element is unhashable
                pass

    def operand(self):
        roll = self.random.random()
        if roll < 0.6:
            return self.random.choice(self.instances)
        if roll < 0.75:
            return self.random.choice(self.containers)
        if roll < 0.83:
            return self.random.choice([*self.classes, type, list, int])
        if roll < 0.87 and "__get__" in self.methods:
            instance = self.random.choice(self.instances)
            cls = type(instance)
            return super(cls, self.random.choice([instance, cls]))
        return self.random.choice([*PLAIN, slice(1, None), print, iter([1])])

    def show(self, thing, depth=0):
        """Text for an object that is the same in each copy, made without calling its methods."""
        kind = type(thing)
        if id(thing) in self.labels:
            return self.labels[id(thing)][0]
        if id(kind) in self.labels or depth > 3:
            return f"a {self.show(kind)}"
        if kind is types.MethodType:
            return ("method", self.show(thing.__func__), self.show(thing.__self__))
        if kind is dict:
            return ("dict", self.show(list(thing.items()), depth))
        if kind is set:
            return sorted(str(self.show(item, depth + 1)) for item in thing)
        if kind in (list, tuple, collections.deque):
            return (kind.__name__, *(self.show(item, depth + 1) for item in thing))
        if kind in (int, float, complex, bool, str, bytes, type, type(None), range):
            return repr(thing)
        return kind.__name__

    def observe(self, function, operands):
        """All that a program could see of one call."""
        self.fuel = 40
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                outcome = self.show(function(*operands))
            except RecursionError:  # between built-in methods that were borrowed from each other
                outcome = "RecursionError"
            except (Exception, OutOfFuel) as error:
                outcome = self.show_error(error)
        calls = self.log[:]
        self.log.clear()
        warned = [(warning.category, str(warning.message)) for warning in caught]
        return outcome, calls, warned, [self.show(operand) for operand in operands]

    def show_error(self, error):
        if error is None:
            return None
        arguments = re.sub("0x[0-9a-f]+", "", str(self.show(error.args)))
        details = self.show((error.name, error.obj)) if type(error) is AttributeError else ()
        return type(error).__name__, arguments, details, self.show_error(error.__context__)
