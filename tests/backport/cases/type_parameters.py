# python: >=3.13
import pickle
import typing
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypedDict, get_args, runtime_checkable

T = "the module's own"


def note(value):
    print("evaluated", value)
    return value


# Touches its definition.
def first[
    T: note(int),  # a bound
    U: (note(str), bytes) = str,
](items: list[T], other: "U | None" = T) -> T:
    return T, other


print("defined")
own, other = first.__type_params__
print(first([]), T, "U" in globals(), own.__bound__, own.__bound__, other.__constraints__)
print(other.__default__, other.has_default(), own.has_default(), own.__infer_variance__)
print(isinstance(own, typing.TypeVar), get_args(typing.get_type_hints(first)["other"]), note.__type_params__)


class Tree[K: Tree, V = Later](metaclass=type):
    Key = int

    def walk[R: Key](self, visit: Callable[[K, V], R]) -> R:
        return [(K, V, R) for _ in "a"], f"{R=}", super().__init__()

    def shadow(self, K):
        return K

    type Pair[X: Key] = tuple[Key, X, K]


class Later(Tree[Tree, int]):
    pass


K, V = Tree.__type_params__
# On 3.12, an alias stands in for a default that looks forward.
print(K.__bound__, getattr(V.__default__, "__value__", V.__default__), Tree.__parameters__, Tree.__bases__, Later.__type_params__)
print(Tree().walk(None), Tree().shadow(1), Tree.walk.__type_params__[0].__bound__, Tree.walk.__qualname__)
print(get_args(Tree.Pair.__value__), Tree.Pair.__type_params__[0].__bound__, len(get_args(Tree[int])))
print(sorted(name for name in vars(Tree) if not name.startswith("__")))


class Task[**P, R]:
    pass


class Row[*Ts]:
    def cells(self, *values: *Ts) -> tuple[int, *Ts]: ...


print(get_args(Task[[int, str], bytes]), get_args(Task[..., int]), get_args(Row[int, str]), get_args(Row[int]))
print([type(it).__name__ for it in (*Task.__type_params__, *Row.__type_params__)], Task.__type_params__)
print(get_args(Row.cells.__annotations__["values"]))


@runtime_checkable
class Sized[T](Protocol):
    def __len__(self) -> T: ...


class Point[T](NamedTuple):
    x: T


class Box[T](TypedDict, total=False):
    item: T


class Mixed[T](
    Sequence[T],  # a base
):
    pass


print(isinstance([], Sized), Sized.__type_params__, Point[int](1), Box[int](item=1), Mixed.__bases__[-1] is Generic)

type Json = (
    int  # a leaf
    | list[Json]
    | Missing
)
type Pair[T, *Ts, **P] = tuple[T, Callable[P, T]]
type Lazy = note("alias")
if True: type Inline[T = int] = T; print(Inline.__type_params__[0].__default__)
try:
    Json.__value__
except NameError as error:
    print(error)
Missing = None
print(Json, len(get_args(Json.__value__)), Lazy.__name__, Lazy.__value__, Lazy.__value__, Lazy.__module__)
print(Pair.__type_params__, Inline[int].__origin__, isinstance(Json, typing.TypeAliasType), get_args(Json | None))
type Number = int | float
print(pickle.loads(pickle.dumps(Json)) is Json, isinstance(1, Number.__value__))


def outer[T]():
    def inner[U: T]():
        return T, U

    class Local[V](list[V]):
        seen = V

    return inner, Local


(one, Local), (two, _) = outer(), outer()
print(one(), one()[1] is one.__type_params__[0], one()[1] is two()[1], Local.seen, Local.__qualname__)
