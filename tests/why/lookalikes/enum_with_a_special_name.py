from enum import Enum
class Size(Enum):
    __version__ = 1
    SMALL = 1
    LARGE = 2
print(list(Size))
# never: alias
