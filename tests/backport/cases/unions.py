# python: >=3.10
import collections.abc
import dataclasses
import datetime
import enum
import pickle
import queue
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Literal, NewType, Optional, TypeAlias, TypeVar, Union, get_args

T, U = TypeVar("T"), TypeVar("U")
UserId = NewType("UserId", int)


def shape(hint):
    origin = typing.get_origin(hint)
    if origin in (Union, UnionType):
        return " or ".join(map(shape, get_args(hint)))
    if isinstance(hint, list):
        return str([shape(each) for each in hint])
    name = "Literal" if origin is Literal else getattr(origin or hint, "__name__", hint)
    return f"{name}{[shape(each) for each in get_args(hint)]}" if origin and origin is not Literal else name


class Colour(enum.Flag):
    RED = 1
    BLUE = 2


Number = int | float
Long: TypeAlias = (
    int  # whole
    | str  # text
    | list[int | None]
    | None
)
Trailing = (bytes |  # one
            (str | int) | None)
print(Number, Number | None, Number == Union[float, int], pickle.loads(pickle.dumps(Number)) == Number)
print(shape(Long), shape(Trailing), shape(T | U), shape((T | None)[int]), shape(UserId | None))
print(shape(datetime.date | datetime.time), shape(Callable[[int], str] | None), shape(list[T][int]))


def optional(hint):
    return(hint)|None


hint = int
hint |= None
print(shape(optional(str)), shape(hint), shape((lambda a, b: a | b)(int, str)))
print(isinstance(1, int | str), isinstance(None, int | None), isinstance("", Number), issubclass(bool, Number))
print(isinstance(1.0, (str, Number | None)), isinstance(None, Optional[int]), isinstance(1, str | (bytes | int)))
print(isinstance(Number, UnionType), typing.get_origin(Number) is types.UnionType, NoneType is type(None))
print(isinstance(UserId, NewType), isinstance(int, NewType))
print(Colour.RED | Colour.BLUE == Colour(3), 1 | 2, {1} | {2}, {"a": 1} | {"b": 2})
for mistake in (lambda: None | None, lambda: optional(3), lambda: optional("text")):
    try:
        mistake()
    except TypeError as error:
        print(error)


def merged(**options):
    options |= {"b": 2}
    return dict(c=3) | options


print(merged(a=1))


@dataclasses.dataclass
class Order:
    size: int | None
    tags: dict[str, list[int] | tuple[str, ...]]
    quoted: "set[int] | None"
    nested: typing.List["int | str"]
    mode: Literal["a | b"] | None
    inbox: queue.Queue[int]
    numbers: collections.abc.Sequence[Number]
    kind: type[int]
    flags: Annotated[int | str, Colour.RED | Colour.BLUE, "int | str"]


for name, hint in typing.get_type_hints(Order).items():
    print(name, shape(hint))
print(Order.__annotations__["flags"].__metadata__[1], get_args(get_args(Order.__annotations__["mode"])[0]))
print(isinstance(None, dataclasses.fields(Order)[0].type))


class Table(Mapping[T, U]):
    __getitem__ = __iter__ = __len__ = None


class Names(list[str], Iterable[str]):
    pass


print(list[int]([1]), dict[str, int](a=1), Names.__bases__, shape(Table[int, str]), repr(list[int]))
