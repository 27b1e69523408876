# python: >=3.10
# What a class statement does for its body: bases, metaclass, super(), private names and annotations.
import abc
import dataclasses
import enum
import pickle
import typing

T = typing.TypeVar("T")
size = "global"


class Shape(abc.ABC):
    """A shape.

    It has an area.
    """

    __count = 0
    size = size + " at first"

    def __init__(self, __label="shape"):
        self.__label = __label
        Shape.__count += 1

    def __init_subclass__(cls, *, sides=0, **rest):
        super().__init_subclass__(**rest)
        cls.sides = sides

    @abc.abstractmethod
    def area(self): ...

    def len(self):
        return len(self.__label), size, dict(__keyword=1)

    @property
    def label(self):
        return self.__label

    @label.setter
    def label(self, value):
        self.__label = value.upper()


class Square(Shape, sides=4):
    def area(self):
        return super().len(), __class__.__name__

    class Corner:
        __angle = 90

    def corner(self) -> Corner:
        pass


square = Square()
square.label = "box"
print(square.area(), vars(square), Square.sides, Shape._Shape__count, Shape.size)
print(repr(Shape.__doc__), Square.Corner.__qualname__, Square.Corner._Corner__angle)
print(Square.corner.__annotations__, Square.area.__qualname__, Shape.__abstractmethods__)


@dataclasses.dataclass(order=True)
class Point:
    x: int
    y: "int" = 0
    tags: list[str] = dataclasses.field(default_factory=list)
    origin: typing.ClassVar[int] = 0


class Colour(enum.Enum):
    RED = enum.auto()
    GREEN = RED + 10
    CRIMSON = RED

    @classmethod
    def names(cls):
        return [member.name for member in cls]


class Pair(typing.NamedTuple):
    left: int
    right: str = "r"


class Box(typing.Generic[T]):
    squares = [n * n for n in range(3)]
    for n in squares:
        if n > 1:
            break
        last = n
    del n
    try:
        del n
    except NameError:
        gone = True


print(Point(1) < Point(2), pickle.loads(pickle.dumps(Point(1))), Point.__annotations__)
print(list(Colour), Colour.names(), Pair(1), Box.__orig_bases__, Box[int])
print([item for item in vars(Box).items() if not item[0].startswith("_")])


class Loud(type):
    @classmethod
    def __prepare__(cls, name, bases):
        print("prepare", name, bases)
        return {"gift": 1}


class Given(metaclass=Loud):
    twice = gift * 2


class Heir(Given):
    pass


print(Given.twice, type(Heir), Heir.__doc__)
