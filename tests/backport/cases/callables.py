# python: >=3.13, down to 3.9
import dataclasses
from collections.abc import Callable
from inspect import get_annotations
from typing import Concatenate, Generic, NamedTuple, ParamSpec, Protocol, get_args, runtime_checkable

P = ParamSpec("P")


class Handler(Generic[P]):
    pass


@runtime_checkable
class Task[**Q, R](Protocol):
    def __call__(self, *args: Q.args, **kwargs: Q.kwargs) -> R: ...


def bind[**Q, R](function: Callable[Concatenate[int, Q], R]) -> Task[Q, R] | Task[[], None]: ...


print(get_args(Handler[[int, str]]), get_args(Handler[int, str]), get_args(Task[[], int]), isinstance(len, Task))
print([get_args(each)[1] for each in get_args(get_annotations(bind)["return"])])


class Pair(NamedTuple):
    left: int


Made = dataclasses.make_dataclass("Made", ["a"])
print(Pair.__match_args__, Made(1).__match_args__, dataclasses.fields(Made)[0].kw_only)

type Hook[**Q, R] = Callable[Q, R]


def connect(hook: Hook[[int], str] | None): ...


print(get_args(get_args(get_annotations(connect)["hook"])[0]), len(get_args(Hook[[], int] | int)))
