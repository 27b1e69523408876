"""The runtime in plain Python, for Python 3.8 and later.

A standalone file starts with the definitions of this module that it needs, without
their annotations, docstrings and comments. Each top-level statement is copied or left
out as a whole, and every built-in that it mentions is captured first.

Where a construct fails before it has done anything, a helper runs the real construct,
so that the interpreter words the error.
"""

from __future__ import annotations

from _operator import (  # noqa: F401
    add,
    and_,
    delitem,
    eq,
    floordiv,
    ge,
    getitem,
    gt,
    iadd,
    iand,
    ifloordiv,
    ilshift,
    imatmul,
    imod,
    imul,
    invert,
    ior,
    ipow,
    irshift,
    is_,
    is_not,
    isub,
    itruediv,
    ixor,
    le,
    lshift,
    lt,
    matmul,
    mod,
    mul,
    ne,
    neg,
    not_,
    or_,
    pos,
    pow,
    rshift,
    sub,
    truediv,
    truth,
    xor,
)
from builtins import (  # noqa: F401, UP029
    AssertionError,
    BaseException,
    StopAsyncIteration,
    delattr,
    getattr,
    iter,
    next,
    slice,
)
from builtins import setattr as _setattr
from sys import _getframe, exc_info, implementation, modules, version_info
from typing import Any, Callable, Iterable, Iterator  # noqa: UP035

_missing: Any = object()

# Types and special methods

# From 3.10, CPython marks in `__flags__` which patterns a type's instances can match.
_has_pattern_flags = implementation.name == "cpython" and version_info >= (3, 10)


def _type_attribute(cls: type, name: str) -> Any:
    """An attribute that every class has, read without asking its metaclass."""
    return type.__dict__[name].__get__(cls)


def _type_name(cls: type) -> str:
    """The name in error messages: with the module for a type written in C."""
    immutable, heap = 1 << 8, 1 << 9
    written_in_c = getattr(cls, "__flags__", heap) & (immutable | heap) != heap
    if written_in_c and cls.__module__ != "builtins":
        return cls.__module__ + "." + cls.__name__
    return cls.__name__


def _lookup(obj: object, name: str) -> Any:
    """A special method as its class holds it, or `_missing`."""
    for base in _type_attribute(type(obj), "__mro__"):
        namespace = _type_attribute(base, "__dict__")
        if name in namespace:
            return namespace[name]
    return _missing


def _has(obj: object, name: str) -> bool:
    return _lookup(obj, name) is not _missing


def _special(obj: object, name: str) -> Any:
    """A special method that `obj` has, bound to it."""
    method = _lookup(obj, name)
    bind = _lookup(method, "__get__")
    return method if bind is _missing else bind(method, obj, type(obj))


# Operations that take keywords, or that `operator` lacks


def contains(container: Any, item: Any) -> bool:
    return item in container


def setattr(obj: Any, name: str, value: Any) -> None:
    _setattr(obj, name, value)


def setitem(obj: Any, key: Any, value: Any) -> None:
    obj[key] = value


def format(value: Any, spec: str = "", conversion: str | None = None) -> str:
    if conversion is not None:
        value = convert(value, conversion)
    return f"{value:{spec}}"


def aiter(iterable: Any) -> Any:
    if not _has(iterable, "__aiter__"):
        raise TypeError(
            "'async for' requires an object with __aiter__ method, got "
            + _type_name(type(iterable))
        )
    iterator = _special(iterable, "__aiter__")()
    if not _has(iterator, "__anext__"):
        raise TypeError(
            "'async for' received an object from __aiter__ that does not implement "
            "__anext__: " + _type_name(type(iterator))
        )
    return iterator


# Tests and values

as_bool = bool


def item(items: tuple[Any, ...], index: int) -> Any:
    return items[index]


# Displays and strings


def build_list(*items: Any) -> list[Any]:
    return list(items)


def build_tuple(*items: Any) -> tuple[Any, ...]:
    return items


def build_set(*items: Any) -> set[Any]:
    return set(items)


def build_dict(*items: Any) -> dict[Any, Any]:
    return {items[i]: items[i + 1] for i in range(0, len(items), 2)}


def constant_frozenset(*items: Any) -> frozenset[Any]:
    # The compiler fills the set again, in its own order, when it merges constants.
    return frozenset(iter(frozenset(items)))


def constant_set(*items: Any) -> set[Any]:
    # Before 3.9, constants were added one by one like any other items.
    return set(constant_frozenset(*items) if version_info >= (3, 9) else items)


def spread(iterable: Any) -> list[Any]:
    return [*iterable]


def list_append(target: list[Any], value: Any) -> list[Any]:
    target.append(value)
    return target


def list_extend(target: list[Any], iterable: Any) -> list[Any]:
    target += [*iterable]
    return target


def set_add(target: set[Any], value: Any) -> set[Any]:
    target.add(value)
    return target


def set_update(target: set[Any], iterable: Any) -> set[Any]:
    target.update(iterable)
    return target


def dict_add(target: dict[Any, Any], key: Any, value: Any) -> dict[Any, Any]:
    target[key] = value
    return target


def dict_update(target: dict[Any, Any], mapping: Any) -> dict[Any, Any]:
    target.update({**mapping})
    return target


def _callee_name(function: Any) -> str:
    qualname = getattr(function, "__qualname__", _missing)
    if qualname is _missing:
        return str(function)
    module = getattr(function, "__module__", None)
    if module is None or module == "builtins":
        return f"{qualname}()"
    return f"{module}.{qualname}()"


def merge_keywords(
    function: Any, keywords: dict[Any, Any], mapping: Any
) -> dict[Any, Any]:
    if _lookup(mapping, "__iter__") is dict.__iter__:
        mapping = {**mapping}  # A call ignores what such a subclass overrides.
    try:
        for key in list(mapping.keys()):
            if key in keywords:
                function(**{key: None}, **{key: None})
            keywords[key] = mapping[key]
        return keywords
    except AttributeError:
        if version_info >= (3, 15) and _has(mapping, "keys"):
            raise
    if version_info >= (3, 15):
        function(**mapping)
    raise TypeError(
        f"{_callee_name(function)} argument after ** must be a mapping, "
        f"not {_type_name(type(mapping))}"
    )


def convert(value: Any, conversion: str) -> str:
    return {"r": repr, "s": str, "a": ascii}[conversion](value)


class _Preformatted:
    def __init__(self, value: Any, conversion: str) -> None:
        self.text = convert(value, conversion)

    def __repr__(self) -> str:
        return self.text


preformat = _Preformatted


def build_string(*parts: str) -> str:
    return "".join(parts)


def _templatelib() -> Any:
    return __import__("string.templatelib").templatelib


def interpolation(
    value: Any, expression: str, conversion: str | None, spec: str
) -> Any:
    return _templatelib().Interpolation(value, expression, conversion, spec)


def build_template(*parts: Any) -> Any:
    return _templatelib().Template(*parts)


# Functions, classes and scopes

# By the id of the original code, which the entry keeps from being reused.
_renamed: dict[tuple[int, str], tuple[Any, Any]] = {}


def _requalified(value: Any, old: str, new: str) -> Any:
    """A constant of a function called `old`, as it would be in one called `new`."""
    if type(value) is str and (value == old or value.startswith(old + ".")):
        return new + value[len(old) :]
    if not hasattr(value, "co_consts"):
        return value
    changes = {"co_consts": tuple(_requalified(c, old, new) for c in value.co_consts)}
    if version_info >= (3, 11):
        changes["co_qualname"] = _requalified(value.co_qualname, old, new)
    return value.replace(**changes)


def rename(function: Any, qualname: str) -> Any:
    if not hasattr(function, "__qualname__"):
        return function  # MicroPython's functions cannot be changed.
    old, code = function.__qualname__, function.__code__
    name = qualname.rpartition(".")[2]
    function.__name__, function.__qualname__ = name, qualname
    annotate = getattr(function, "__annotate__", None)
    if annotate is not None:
        annotate.__qualname__ = _requalified(annotate.__qualname__, old, qualname)
    if type(function).__name__ == "function":  # Cython's have no code to replace.
        key = id(code), qualname
        if key not in _renamed:
            renamed = _requalified(code, old, qualname).replace(co_name=name)
            _renamed[key] = code, renamed
        function.__code__ = _renamed[key][1]
    return function


def _most_derived(metaclass: Any, bases: tuple[Any, ...]) -> Any:
    for base in bases:
        if type.__subclasscheck__(metaclass, type(base)):
            metaclass = type(base)
        elif not type.__subclasscheck__(type(base), metaclass):
            raise TypeError(
                "metaclass conflict: the metaclass of a derived class must be a "
                "(non-strict) subclass of the metaclasses of all its bases"
            )
    return metaclass


def _check_class_cell(cell: Any, name: str, cls: type) -> None:
    try:
        held = cell.cell_contents
    except ValueError:
        held = _missing
    if held is _missing:
        raise RuntimeError(
            f"__class__ not set defining {name!r} as {cls!r}. "
            "Was __classcell__ propagated to type.__new__?"
        )
    if held is not cls:
        raise TypeError(f"__class__ set to {held!r} defining {name!r} as {cls!r}")


class _Decorators:
    """Stands in for the metaclass of a decorated class."""

    def __init__(self, *decorators: Any) -> None:
        self.decorators = list(decorators)
        self.metaclass: Any = _missing
        self.keywords: dict[str, Any] = {}
        self.displaced: tuple[Any, Any] | None = None

    def __prepare__(self, name: str, bases: tuple[Any, ...]) -> Any:
        if self.metaclass is _missing:
            self.metaclass = type(bases[0]) if bases else type
        is_class = issubclass(type(self.metaclass), type)
        if is_class:
            self.metaclass = _most_derived(self.metaclass, bases)
        prepare = getattr(self.metaclass, "__prepare__", _missing)
        namespace = {} if prepare is _missing else prepare(name, bases, **self.keywords)
        if is_class and not _has(namespace, "__getitem__"):
            raise TypeError(
                f"{_type_name(self.metaclass)}.__prepare__() must return a mapping, "
                f"not {_type_name(type(namespace))}"
            )
        return namespace

    def __call__(self, name: str, bases: tuple[Any, ...], namespace: Any) -> Any:
        is_dict = issubclass(type(namespace), dict)
        cell = dict.get(namespace, "__classcell__") if is_dict else None
        cls = result = self.metaclass(name, bases, namespace, **self.keywords)
        self.metaclass, self.keywords = _missing, {}
        if cell is not None and issubclass(type(cls), type):
            _check_class_cell(cell, name, cls)
        while self.decorators:
            result = self.decorators.pop()(result)
        if result is cls or not issubclass(type(result), type):
            return result
        if cell is None and type(namespace) is not dict:
            try:
                cell = namespace["__classcell__"]
            except KeyError:
                return result
        if cell is not None:
            self.displaced = cell, cell.cell_contents
            cell.cell_contents = result
        return result


class_decorators = _Decorators


def decorating(*held: _Decorators, **keywords: Any) -> dict[str, Any]:
    (stand_in,) = held  # Unnamed, as a class may have a keyword of any name.
    stand_in.metaclass = keywords.pop("metaclass", _missing)
    stand_in.keywords = keywords
    return {"metaclass": stand_in}


def decorated(held: _Decorators) -> None:
    if held.displaced is not None:
        cell, cls = held.displaced
        cell.cell_contents, held.displaced = cls, None


def _visible_locals(frame: Any, names: tuple[str, ...]) -> Any:
    namespace = frame.f_locals
    if frame.f_code.co_flags & 1:  # CO_OPTIMIZED: a function, so this is a snapshot.
        if version_info >= (3, 13):
            namespace = dict(namespace)
        for name in names:
            namespace.pop(name, None)
    return namespace


def hiding(function: Any, *names: str) -> Any:
    def inspecting(*args: Any, **keywords: Any) -> Any:
        if args or keywords:
            return function(*args, **keywords)
        namespace = _visible_locals(_getframe(1), names)
        if function is dir:
            return sorted(name for name in namespace.keys() if name not in names)  # noqa: SIM118
        return namespace

    def running(*args: Any, **keywords: Any) -> Any:
        if not 1 <= len(args) <= 3:
            return function(*args, **keywords)
        scopes = [*args[1:]]
        for keyword in ("globals", "locals")[len(scopes) :]:
            named = version_info >= (3, 13)
            scopes.append(keywords.pop(keyword, None) if named else None)
        if scopes[0] is None:
            scopes[0] = _getframe(1).f_globals
            if scopes[1] is None:
                scopes[1] = _visible_locals(_getframe(1), names)
        return function(args[0], *scopes, **keywords)

    if function is locals or function is vars or function is dir:
        return inspecting
    return running if function is eval or function is exec else function


# Assignment and loops


class _Loop:
    """A cursor over an iterator."""

    __slots__ = ("item", "iterator")

    def __init__(self, iterator: Any) -> None:
        self.iterator = iterator
        self.item = _missing

    def __iter__(self) -> _Loop:
        return self

    def __next__(self) -> Any:
        if advance(self):
            return current(self)
        raise StopIteration


loop = _Loop


def advance(loop: _Loop) -> bool:
    if loop.iterator is not _missing:
        try:
            loop.item = next(loop.iterator)
            return True
        except StopIteration:
            loop.iterator = _missing
    return False


def current(loop: _Loop) -> Any:
    value, loop.item = loop.item, _missing
    return value


def exhausted(loop: _Loop) -> bool:
    return loop.iterator is _missing


def _take(iterable: Any, count: int, expected: str) -> tuple[Any, list[Any]]:
    """An iterator over `iterable`, and its first `count` items."""
    iterator = _missing
    try:
        iterator = iter(iterable)
    except TypeError:
        if hasattr(type(iterable), "__iter__"):
            raise
    if iterator is _missing:
        (_,) = iterable
    items: list[Any] = []
    try:
        while len(items) < count:
            items.append(next(iterator))
    except StopIteration:
        pass
    if len(items) < count:
        raise _too_few(expected, len(items))
    return iterator, items


def _too_few(expected: str, count: int) -> ValueError:
    return ValueError(f"not enough values to unpack (expected {expected}, got {count})")


def unpack(iterable: Any, count: int) -> tuple[Any, ...]:
    cls = type(iterable)
    if (cls is tuple or cls is list) and len(iterable) == count:
        return tuple(iterable)
    iterator, items = _take(iterable, count, str(count))
    try:
        next(iterator)
    except StopIteration:
        return tuple(items)
    sized = version_info >= (3, 14) and (cls is tuple or cls is list or cls is dict)
    got = f", got {len(iterable)}" if sized else ""
    raise ValueError(f"too many values to unpack (expected {count}{got})")


def unpack_star(iterable: Any, before: int, after: int) -> tuple[Any, ...]:
    expected = f"at least {before + after}"
    iterator, items = _take(iterable, before, expected)
    rest = list(iterator)
    middle = len(rest) - after
    if middle < 0:
        raise _too_few(expected, before + len(rest))
    return tuple(items + [rest[:middle]] + rest[middle:])  # noqa: RUF005


class _Awaitable:
    """Awaits an iterator that `__await__` has already returned."""

    def __init__(self, iterator: Iterator[Any]) -> None:
        self.iterator = iterator

    def __await__(self) -> Iterator[Any]:
        return self.iterator


def _is_coroutine(value: Any) -> bool:
    if _type_name(type(value)) == "generator":
        return bool(value.gi_code.co_flags & 0x100)  # CO_ITERABLE_COROUTINE
    return _type_name(type(value)) == "coroutine"


def _replay(statement: Callable[[], Any]) -> None:
    """Runs an `async` function that fails before it awaits anything."""
    statement().send(None)


def _await_iterator(awaitable: Any) -> Any:
    async def statement() -> None:
        await awaitable

    if not _has(awaitable, "__await__"):
        _replay(statement)
    iterator = _special(awaitable, "__await__")()
    if _is_coroutine(iterator) or not _has(iterator, "__next__"):
        awaitable = _Awaitable(iterator)
        _replay(statement)
    return iterator


def anext(iterator: Any) -> Any:
    if not _has(iterator, "__anext__"):
        raise TypeError(
            "'async for' requires an iterator with __anext__ method, got "
            + _type_name(type(iterator))
        )
    awaitable = _special(iterator, "__anext__")()
    if _is_coroutine(awaitable):
        return awaitable
    try:
        return _Awaitable(_await_iterator(awaitable))
    except BaseException as error:
        raise TypeError(
            "'async for' received an invalid object from __anext__: "
            + _type_name(type(awaitable))
        ) from error


# with


class _Manager:
    """The enter and exit methods of a context manager, until each is called."""

    def __init__(self, obj: Any, enter: str, exit: str) -> None:
        if version_info >= (3, 14):
            self.exit, self.enter = _special(obj, exit), _special(obj, enter)
        else:
            self.enter, self.exit = _special(obj, enter), _special(obj, exit)

    def leave(self, *exception: Any) -> Any:
        method, self.exit = self.exit, _missing
        return method(*exception)


def manager(obj: Any) -> _Manager:
    if not (_has(obj, "__enter__") and _has(obj, "__exit__")):
        with obj:
            pass
    return _Manager(obj, "__enter__", "__exit__")


def async_manager(obj: Any) -> _Manager:
    async def statement() -> None:
        async with obj:
            pass

    if not (_has(obj, "__aenter__") and _has(obj, "__aexit__")):
        _replay(statement)
    return _Manager(obj, "__aenter__", "__aexit__")


def enter(manager: _Manager) -> Any:
    method, manager.enter = manager.enter, _missing
    try:
        return method()
    except BaseException:
        manager.exit = _missing
        raise


def exit_raised(manager: _Manager) -> Any:
    return manager.leave(*exc_info())


def propagates(result: Any) -> bool:
    return not result


def exit(manager: _Manager) -> None:
    if manager.exit is not _missing:
        manager.leave(None, None, None)


def _awaitable_from(method: str, result: Any) -> Any:
    if _has(result, "__await__") or _is_coroutine(result):
        return result
    raise TypeError(
        f"'async with' received an object from {method} that does not implement "
        f"__await__: {_type_name(type(result))}"
    )


def aenter(manager: _Manager) -> Any:
    return _awaitable_from("__aenter__", enter(manager))


def aexit_raised(manager: _Manager) -> Any:
    return _awaitable_from("__aexit__", exit_raised(manager))


def aexit(manager: _Manager) -> Any:
    if manager.exit is _missing:
        return _Awaitable(iter(()))
    return _awaitable_from("__aexit__", manager.leave(None, None, None))


# except*

# These releases check what `split` returns, and give a wrapped exception a traceback.
_star_is_strict = version_info >= (3, 13, 2) or (3, 12, 9) <= version_info < (3, 13)

_ExceptionGroup: Any = __import__(
    "builtins" if version_info >= (3, 11) else "exceptiongroup"
).BaseExceptionGroup


def _is_group(error: Any) -> bool:
    return issubclass(type(error), _ExceptionGroup)


class _StarGroup:
    """One run through the `except*` clauses of a statement."""

    def __init__(self) -> None:
        self.original: Any = exc_info()[1]
        self.rest = self.original
        self.raised: list[Any] = []
        self.hold(None)

    def hold(self, error: Any) -> bool:
        self.pending = error
        if error is not None:
            self.history = error.__traceback__, error.__context__
        return error is not None


star_group = _StarGroup


def _star_classes(types: Any) -> tuple[type, ...]:
    classes = tuple(types) if issubclass(type(types), tuple) else (types,)
    for cls in classes:
        if not (issubclass(type(cls), type) and issubclass(cls, BaseException)):
            raise TypeError(
                "catching classes that do not inherit from BaseException is not allowed"
            )
    if any(issubclass(cls, _ExceptionGroup) for cls in classes):
        raise TypeError(
            "catching ExceptionGroup with except* is not allowed. Use except instead."
        )
    return classes


def _split(error: Any, types: Any) -> tuple[Any, ...]:
    pair = error.split(types)
    method = _type_name(type(error)) + ".split"
    if type(pair) is not tuple:
        raise TypeError(f"{method} must return a tuple, not {_type_name(type(pair))}")
    if len(pair) < 2:
        raise TypeError(
            f"{method} must return a 2-tuple, got tuple of size {len(pair)}"
        )
    return pair[:2]


def star_match(group: _StarGroup, types: Any) -> bool:
    classes, error = _star_classes(types), group.rest
    if any(type.__subclasscheck__(cls, type(error)) for cls in classes):
        group.rest = None
        if not _is_group(error):
            original, error = error, _ExceptionGroup("", (error,))
            if _star_is_strict:
                frame, traceback = _getframe(1), type(original.__traceback__)
                error.__traceback__ = traceback(
                    None, frame, frame.f_lasti, frame.f_lineno
                )
        return group.hold(error)
    if not _is_group(error):
        return False
    matched, rest = _split(error, types)
    if matched is not None or version_info >= (3, 12):
        group.rest = rest
    return group.hold(matched)


def star_pending(group: _StarGroup) -> Any:
    return group.pending


def star_restore(group: _StarGroup) -> None:
    group.pending.__traceback__, group.pending.__context__ = group.history


def star_raised(group: _StarGroup) -> None:
    group.raised.append(exc_info()[1])


def _leaves(error: Any) -> list[Any]:
    if not _is_group(error):
        return [error]
    return [leaf for inner in error.exceptions for leaf in _leaves(inner)]


def star_remains(group: _StarGroup) -> bool:
    original = group.original
    errors = [error for error in (*group.raised, group.rest) if error is not None]
    if not _is_group(original):
        return group.hold(errors[0] if errors else None)
    # What is left or was raised again goes back into the shape of the original.
    new, kept = [], set()
    for error in errors:
        if (
            error.__traceback__ is original.__traceback__
            and error.__cause__ is original.__cause__
            and error.__context__ is original.__context__
        ):
            kept.update([id(leaf) for leaf in _leaves(error)])
        else:
            new.append(error)
    if kept:
        old = _ExceptionGroup.subgroup(original, lambda error: id(error) in kept)
        new += [] if old is None else [old]
    if len(new) > 1:
        return group.hold(_ExceptionGroup("", new))
    return group.hold(new[0] if new else None)


# match


def match_value(subject: Any, value: Any) -> bool:
    return bool(subject == value)


def match_singleton(subject: Any, constant: Any) -> bool:
    return subject is constant


def _pattern_kind(cls: type) -> str | None:
    """Whether instances match "sequence" or "mapping" patterns."""
    if _has_pattern_flags:
        flags = _type_attribute(cls, "__flags__")
        return "sequence" if flags & 1 << 5 else "mapping" if flags & 1 << 6 else None
    if cls is list or cls is tuple or cls is dict:
        return "mapping" if cls is dict else "sequence"
    sequence: Any = (list, tuple, range, memoryview)
    mapping: Any = dict
    if implementation.name != "micropython":
        abc = __import__("collections.abc").abc
        sequence, mapping = abc.Sequence, abc.Mapping
    # Of a class that is both, the first base that is only one of them decides.
    for base in getattr(cls, "__mro__", (cls,)):
        if (base.__name__, getattr(base, "__module__", "array")) == ("array", "array"):
            return "sequence"
        is_text = issubclass(base, (str, bytes, bytearray))
        is_sequence = issubclass(base, sequence) and not is_text
        if is_sequence != issubclass(base, mapping):
            return "sequence" if is_sequence else "mapping"
    return None


def match_sequence(subject: Any, length: int) -> bool:
    return _pattern_kind(type(subject)) == "sequence" and len(subject) == length


def match_sequence_star(subject: Any, least: int) -> bool:
    is_sequence = _pattern_kind(type(subject)) == "sequence"
    return is_sequence and (least == 0 or len(subject) >= least)


def match_item(subject: Any, index: int) -> Any:
    return subject[index if index >= 0 else len(subject) + index]


def match_mapping(subject: Any, least: int) -> bool:
    is_mapping = _pattern_kind(type(subject)) == "mapping"
    return is_mapping and (least == 0 or len(subject) >= least)


def match_keys(subject: Any, *keys: Any) -> tuple[Any, ...] | None:
    if not keys:
        return ()
    get, absent = subject.get, object()
    seen, values = set(), []
    for key in keys:
        if key in seen:
            raise ValueError("mapping pattern checks duplicate key (" + repr(key) + ")")
        seen.add(key)
        value = get(key, absent)
        if value is absent:
            return None
        values.append(value)
    return tuple(values)


def match_rest(subject: Any, *keys: Any) -> dict[Any, Any]:
    rest = dict(subject) if hasattr(type(subject), "keys") else _as_mapping(subject)
    for key in keys:
        del rest[key]
    return rest


def _as_mapping(subject: Any) -> dict[Any, Any]:
    if version_info[:2] != (3, 10) and not hasattr(subject, "keys"):
        raise TypeError(f"'{_type_name(type(subject))}' object is not a mapping")
    return {key: subject[key] for key in list(subject.keys())}


def _implied_match_args(cls: type) -> Any:
    """The `__match_args__` that the standard library's classes gained in 3.10."""
    for base in getattr(cls, "__mro__", ()):
        own = vars(base)
        if "__match_args__" in own:
            break
        if "__dataclass_fields__" in own:
            return tuple(
                field.name
                for field in own["__dataclass_fields__"].values()
                if field.init and field._field_type.name != "_FIELD_CLASSVAR"
            )
        is_record = issubclass(base, tuple) or base.__module__ in ("ast", "_ast")
        if is_record and "_fields" in own:
            return tuple(own["_fields"])
        if is_record and "n_sequence_fields" in own:
            kinds = ("member_descriptor", "structseqfield")
            names = [name for name in own if type(own[name]).__name__ in kinds]
            return tuple(names[: own["n_sequence_fields"] - own["n_unnamed_fields"]])
    return getattr(cls, "__match_args__", _missing)


def _matches_itself(cls: type) -> bool:
    if _has_pattern_flags:
        return bool(_type_attribute(cls, "__flags__") & 1 << 22)
    return issubclass(
        cls, (bool, bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple)
    )


def _positional_names(cls: type, count: int) -> tuple[Any, ...]:
    """What a class pattern's positional sub-patterns read: `_missing` is the subject."""
    if version_info >= (3, 10):
        names = getattr(cls, "__match_args__", _missing)
    else:
        names = _implied_match_args(cls)
    if names is _missing:
        names = (_missing,) if _matches_itself(cls) else ()
    if type(names) is not tuple:
        raise TypeError(
            f"{_type_name(cls)}.__match_args__ must be a tuple "
            + f"(got {_type_name(type(names))})"
        )
    if len(names) < count:
        plural = "" if len(names) == 1 else "s"
        raise TypeError(
            f"{_type_name(cls)}() accepts {len(names)} positional "
            + f"sub-pattern{plural} ({count} given)"
        )
    return names[:count]


def match_class(
    subject: Any, cls: Any, positional_count: int, *names: str
) -> tuple[Any, ...] | None:
    if not issubclass(type(cls), type):
        if version_info >= (3, 15):
            raise TypeError("class pattern must refer to a class")
        noun = "type" if (3, 10) <= version_info < (3, 12) else "class"
        raise TypeError("called match pattern must be a " + noun)
    if not isinstance(subject, cls):
        return None
    if positional_count:
        names = _positional_names(cls, positional_count) + names
    values = []
    for index, name in enumerate(names):
        if name is not _missing and type(name) is not str:
            raise TypeError(
                f"__match_args__ elements must be strings (got {_type_name(type(name))})"
            )
        if name in names[:index]:
            raise TypeError(
                f"{_type_name(cls)}() got multiple sub-patterns for attribute "
                + repr(name)
            )
        value = subject if name is _missing else getattr(subject, name, _missing)
        if value is _missing:
            return None
        values.append(value)
    return tuple(values)


def matched(result: Any) -> bool:
    return result is not None


# import


def import_name(name: str, *fromlist: str, level: int = 0) -> Any:
    frame = _getframe(1)
    if "__import__" not in frame.f_builtins:
        raise ImportError("__import__ not found")
    function = frame.f_builtins["__import__"]
    # Reading `f_locals` can write to a class's namespace, and the built-in ignores it.
    unread = frame.f_code.co_flags & 1 or type(function) is type(len)
    namespace = None if unread else frame.f_locals
    return function(name, frame.f_globals, namespace, fromlist or None, level)


def _import_error(module: Any, package: str | None, name: str) -> ImportError:
    spec = getattr(module, "__spec__", None)
    path = module.__dict__.get("__file__") if isinstance(module, _Module) else None
    if version_info >= (3, 13, 1) and getattr(spec, "has_location", False):
        path = getattr(spec, "origin", path)
    path = path if isinstance(path, str) else None
    source = repr("<unknown module name>" if package is None else package)
    place = " (unknown location)" if path is None else f" ({path})"
    if getattr(spec, "_initializing", False) and (path or version_info >= (3, 13, 1)):
        source = "partially initialized module " + source
        place = " (most likely due to a circular import)" + (place if path else "")
    error = ImportError(
        f"cannot import name {name!r} from {source}{place}", name=package, path=path
    )
    if version_info >= (3, 12):
        _setattr(error, "name_from", name)
    return error


_Module = type(modules["sys"])


def import_from(module: Any, name: str) -> Any:
    value = getattr(module, name, _missing)
    if value is not _missing:
        return value
    package = getattr(module, "__name__", None)
    package = package if isinstance(package, str) else None
    # In a circular import, a submodule is loaded before its package has the attribute.
    if package is not None and f"{package}.{name}" in modules:
        return modules[f"{package}.{name}"]
    raise _import_error(module, package, name)


def _by_index(names: Any) -> Iterable[Any]:
    if issubclass(type(names), dict):
        raise TypeError(f"{_type_name(type(names))} is not a sequence")
    if not _has(names, "__getitem__"):
        raise TypeError(f"'{_type_name(type(names))}' object does not support indexing")

    class Indexed:
        def __getitem__(self, index: int) -> Any:
            return names[index]

    return iter(Indexed())


def import_star(module: Any) -> None:
    namespace = _getframe(1).f_locals
    names = getattr(module, "__all__", _missing)
    listed = names is not _missing
    if not listed:
        if not hasattr(module, "__dict__"):
            raise ImportError("from-import-* object has no __dict__ and no __all__")
        names = list(module.__dict__.keys())
    for name in _by_index(names):
        if not isinstance(name, str):
            if not isinstance(module.__name__, str):
                found = _type_name(type(module.__name__))
                raise TypeError(f"module __name__ must be a string, not {found}")
            what, where = ("Item", "__all__") if listed else ("Key", "__dict__")
            raise TypeError(
                f"{what} in {module.__name__}.{where} must be str, "
                f"not {_type_name(type(name))}"
            )
        if listed or not name.startswith("_"):
            namespace[name] = getattr(module, name)


# Runtimes of your own

# The operations, by their parameters. Calls may name those that no "/" follows.
_contract = {
    "a, /": "not_ truth neg pos invert",
    "a, b, /": "is_ is_not lt le eq ne gt ge "
    "add sub mul matmul truediv floordiv mod pow lshift rshift and_ or_ xor "
    "iadd isub imul imatmul itruediv ifloordiv imod ipow ilshift irshift iand ior ixor",
    "container, item": "contains",
    "obj, name, /": "getattr delattr",
    "obj, name, value": "setattr",
    "obj, key, /": "getitem delitem",
    "obj, key, value": "setitem",
    "xs, /": "iter aiter",
    "value, spec='', conversion=None, /": "format",
}


def _breach(function: Any, signature: str) -> str | None:
    """Why `function` cannot take every call that `signature` allows, if that shows."""
    if not callable(function):
        return f"it is not callable ({_type_name(type(function))})"
    named = not signature.endswith("/")
    expected = [part for part in signature.split(", ") if part != "/"]
    if type(function) is type(len):
        unnamed = "/" in (getattr(function, "__text_signature__", None) or "")
        return "it takes no keyword arguments" if named and unnamed else None
    if hasattr(_lookup(function, "__call__"), "__code__"):
        function = function.__call__
    bound = 1 if hasattr(function, "__func__") else 0
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    names = code.co_varnames[bound : code.co_argcount]
    required = len(names) - len(function.__defaults__ or ())
    takes_rest, takes_keywords = code.co_flags & 4, code.co_flags & 8
    if required > len([part for part in expected if "=" not in part]):
        return f"it needs {required} arguments"
    if len(names) < len(expected) and not takes_rest:
        return f"it takes {len(names)} of the {len(expected)} arguments"
    if code.co_kwonlyargcount > len(function.__kwdefaults__ or ()):
        return "it needs a keyword-only argument"
    if named and code.co_posonlyargcount > bound:
        return "its parameters are positional-only"
    if named and list(names[: len(expected)]) != expected[: len(names)]:
        return f"its parameters are named ({', '.join(names)})"
    if named and len(names) < len(expected) and not takes_keywords:
        return "it takes no keyword arguments"
    return None


def _overrides(module_name: str) -> dict[str, Any]:
    """The operations that a module has defined so far, checked against the contract.

    A runtime module that is itself rewritten gets here before it has defined any, so it
    runs on the model, and its functions do not call themselves.
    """
    __import__(module_name)
    defined = vars(modules[module_name])
    overrides = {}
    for signature, operations in _contract.items():
        for name in operations.split():
            if name in defined:
                overrides[name] = defined[name]
                breach = _breach(defined[name], signature)
                if breach is not None:
                    raise TypeError(
                        f"runtime {module_name!r}: {name} must be callable as "
                        f"{name}({signature}), but {breach}"
                    )
    return overrides


class _Runtime:
    """What `_op` is."""

    def __init__(self, functions: dict[str, Any]) -> None:
        for name in functions:
            _setattr(self, name, functions[name])


# A prelude defines this itself, as the functions that its file uses.
_exports = globals()


def with_runtime(module_name: str) -> _Runtime:
    return _Runtime({**_exports, **_overrides(module_name)})
