# python: >=3.14
import copy
import dataclasses
import inspect
import pickle
import weakref
from dataclasses import KW_ONLY, InitVar, asdict, dataclass, field, fields, replace
from typing import ClassVar


def attempt(action):
    try:
        print(action())
    except (TypeError, AttributeError) as error:
        print(type(error).__name__)


@dataclass
class Base:
    x: int = 0
    _: KW_ONLY
    y: int
    tags: list = field(default_factory=list)
    z: int = field(default=5, kw_only=False)


@dataclass(kw_only=True, order=True)
class Child(Base):
    count: ClassVar[int] = 0
    scale: InitVar[int] = 1
    hidden: int = field(init=False, default=7)

    def __post_init__(self, scale):
        self.x *= scale


print(inspect.signature(Child), Child.__doc__, Child.__match_args__, Base.__match_args__)
print(Child(2, y=1, scale=3), asdict(Base(y=1)), replace(Base(y=1), y=2), Child(y=1) < Child(y=2))
print([(it.name, it.kw_only) for it in fields(Child)], list(Base.__annotations__))
attempt(lambda: Base(1, 2, 3))
attempt(lambda: Base())


class Greeter:
    __slots__ = ()

    def greet(self):
        return "hello"


@dataclasses.dataclass(slots=True, frozen=True, weakref_slot=True)
class Point[T](Greeter):
    """A point."""

    x: T
    y: int = 1
    label: str = dataclasses.field(init=False, default="p")

    def greet(self):
        return super().greet() + "!"


point = Point(3)
print(point, Point.__slots__, hasattr(point, "__dict__"), point.greet(), Point.__doc__, hash(point) == hash(Point(3)))
print(pickle.loads(pickle.dumps(point)), copy.deepcopy(point), weakref.ref(point)() is point, Point.__type_params__)
attempt(lambda: setattr(point, "x", 1))


@dataclass(slots=True)
class Lower:
    a: int


@dataclass(slots=True)
class Upper(Lower):
    a: int
    self: int = 2


@dataclass(match_args=False)
class Unmatched:
    a: int


def describe(subject):
    match subject:
        case Base(x, z):
            return x, z
        case Upper(a, b):
            return a, b
        case Unmatched(a):
            return a


print(Upper.__slots__, hasattr(Unmatched, "__match_args__"), describe(Child(1, 2, y=3)), describe(Upper(1)))
attempt(lambda: describe(Unmatched(1)))
attempt(lambda: setattr(Upper(1), "other", 1))
attempt(lambda: dataclass(slots=True)(type("Own", (), {"__slots__": ()})))
attempt(lambda: dataclass(type("Order", (), {"__annotations__": {"a": int, "b": int}, "a": 1})))


@dataclass(frozen=True, slots=True)
class Sealed[T]:
    item: T


@dataclass(frozen=True, slots=True)
class Labelled[T](Sealed[T]):
    label: str = ""


print(Sealed[int](1), Labelled[int](1, "a"))
