# python: >=3.14
import dataclasses
import typing
from typing import TYPE_CHECKING, Annotated, ClassVar, NotRequired, TypedDict, get_args, get_type_hints

if TYPE_CHECKING:
    from decimal import Decimal


def names(hint):
    return [names(each) for each in get_args(hint)] or getattr(hint, "__name__", hint)


def show(owner):
    print({name: names(hint) for name, hint in get_type_hints(owner).items()})


def price(amount: Decimal, node: Node, *, undefined: Nowhere = 1) -> "Node" | None:
    return amount


@dataclasses.dataclass
class Node:
    root: ClassVar[Node | None] = None
    parent: Node | None
    children: dict[
        str,  # a name
        list[Node]
    ]
    weight: Annotated[Weight, "kg"]
    kind: Kind

    class Kind:
        pass

    def same(self, kind: Kind, other: Node) -> list[Node]: ...


class Weight:
    pass


class Film(TypedDict):
    sequel: NotRequired[Film]


class Link[T]:
    next: Link[T] | None

    def map[U](self, value: T, other: U) -> Link[U]: ...


def local():
    class Tree:
        left: Tree | None
        leaf: Leaf

    class Leaf:
        pass

    return Tree


pending: Late
print(price(1, None), [field.name for field in dataclasses.fields(Node)], sorted(Film.__optional_keys__))
for owner in Node, Node.same, Link, Link.map, local():
    show(owner)
print(typing.get_type_hints(Film)["sequel"] is Film)
