import copy
from dataclasses import dataclass
@dataclass
class A:
    x: int = 1
    def __post_init__(self):
        if self.x > 5: self.y = 2
print(copy.copy(A()).y)
# never: generated before
