# python: >=3.14
from typing import Annotated, Literal, NotRequired, Self, TypedDict

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, model_validator

type Small = Annotated[int, Field(lt=10)]
type Json = int | str | list[Json] | dict[str, Json] | None
type Pair[T] = tuple[T, T]


class Extra(TypedDict):
    note: NotRequired[str | None]


class Node(BaseModel):
    size: Small | Literal["big"]
    children: list[Node] = []
    owner: Owner | None = None
    extra: Extra = {}

    @model_validator(mode="after")
    def check(self) -> Self:
        return self


class Owner(BaseModel):
    data: Json
    ends: Pair[int]


class Page[T: int | str, U = bool](BaseModel):
    items: list[T]
    flag: U | None = None
    next: Page[T, U] | None = None


def local():
    class Link(BaseModel):
        next: Link | None = None

    return Link


print(Node(size="3", children=[{"size": "big"}], owner={"data": {"a": [1, None]}, "ends": ["1", 2]}))
print(Page[int, bool](items=["1"], next={"items": [], "flag": "yes"}), local()(next={}))
print(TypeAdapter(dict[str, int | None]).validate_python({"a": "1"}), sorted(Owner.model_json_schema()["$defs"]))
for mistake in lambda: Node(size=10), lambda: Page(items=[[]]):
    try:
        mistake()
    except ValidationError as error:
        print([each["type"] for each in error.errors()])
