# python: >=3.11
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar, get_type_hints

P = ParamSpec("P")
T = TypeVar("T")

Hook = Callable[P, T]
Decorator: TypeAlias = Callable[[Callable[P, T]], Callable[P, T]]
Method = Callable[Concatenate[int, P], dict[str, T] | None]
Action = Callable[P, int]


def shape(hint):
    if hint is ... or not getattr(hint, "__args__", None):
        return getattr(hint, "__name__", "...")
    return list(map(shape, hint.__args__))


def use(same: Decorator[P, T], listed: Decorator[[int, str], bytes], open_ended: Hook[..., list[T]]): ...


print([shape(hint) for hint in get_type_hints(use).values()])
print(shape(Hook[[], int]), shape(Hook[P, int]), shape(Method[[str], int]), shape(Action[str, bytes]))
try:
    Hook[int, int, int]
except TypeError:
    print("too many")

counts = {P: 1}
counts[P] += counts[P]
print(counts[P])
