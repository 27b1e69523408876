# python: >=3.13
from __future__ import annotations

import dataclasses
import typing
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NotRequired, ReadOnly, Self, get_args, get_origin

if TYPE_CHECKING:
    from nowhere import Missing

    type Unused[T] = Missing[T] | None


@dataclasses.dataclass
class Node[T = int]:
    count: ClassVar[int | None] = 0
    value: T
    _: dataclasses.KW_ONLY
    rest: list[Node[T]] | None = None

    def grown[*Ts](self, *extra: *Ts, check: Callable[[T], bool] | Missing) -> Self:
        local: tuple[*Ts] | Missing = extra
        return local


def local():
    def first[T: (int, str) = int](items: list[T], pair: tuple[T, *tuple[int, ...]]) -> T | None: ...

    return first


hints = typing.get_type_hints(Node)
print(Node(1, rest=[]), Node.__match_args__, hints["value"] is Node.__type_params__[0])
print(get_origin(get_args(get_args(hints["rest"])[0])[0]) is Node, Node(1).grown(2, check=None))
first = local()
print(get_args(typing.get_type_hints(first)["return"]), first.__type_params__[0].__constraints__)


class Film(typing.TypedDict):
    title: ReadOnly[str]
    year: NotRequired[int | None]


print([get_args(hint) or hint for hint in typing.get_type_hints(Film).values()])


def wrapper[**P = ...](*args: P.args, **kwargs: P.kwargs): ...


class Lookup:
    if TYPE_CHECKING:

        def get[T: Missing](self) -> T: ...

    if TYPE_CHECKING: type Found[T: Missing] = T


print(typing.get_type_hints(wrapper), hasattr(Lookup, "get"))
