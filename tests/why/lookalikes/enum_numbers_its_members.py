from enum import Enum
class C(Enum):
    A = 1
    B = 1
    def __new__(cls, v):
        o = object.__new__(cls); o._value_ = len(cls.__members__); return o
print(list(C))
# never: alias
# never: metaclass
