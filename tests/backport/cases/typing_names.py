# python: >=3.13
import sys
import typing as t
import warnings
from collections.abc import Buffer
from typing import (
    Any,  # old
    Self,  # new
    Generator,
    Never as Nothing,
    TypeVar,
    override,
)
from typing import ParamSpec, TypeIs, TypeVarTuple

if sys.version_info >= (3, 11):
    from typing import LiteralString
else:
    LiteralString = str
try:
    from typing import NoDefault
except ImportError:
    NoDefault = None

T = TypeVar("T", default=int)
Ts, P = TypeVarTuple("Ts"), ParamSpec("P")


class Shape(t.Generic[*Ts]):
    @override
    def copy(self, make: t.Callable[t.Concatenate[int, P], T]) -> Self: ...


class Anything(Any):
    pass


class Options(t.TypedDict):
    name: t.Required[str]
    size: t.NotRequired[int]


@warnings.deprecated("gone")
def old(value: Buffer) -> TypeIs[int]: ...


def steps() -> Generator[int]:
    from typing import assert_never; yield assert_never.__name__


print(T.__default__, Shape.copy.__override__, sorted(Options.__required_keys__), t.is_typeddict(Options))
print(old.__deprecated__, isinstance(b"", Buffer), next(steps()), t.get_args(steps.__annotations__["return"])[0])
print(t.get_args(Shape[int, str]), Nothing is t.Never, t.get_type_hints(Options))
