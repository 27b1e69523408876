from enum import Enum, auto
class C(Enum):
    A = auto()
    B = auto()
C(5)
# never: auto(
