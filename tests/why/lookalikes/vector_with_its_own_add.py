from typing import NamedTuple
class Vec(NamedTuple):
    x: int
    y: int
    def __add__(s, o): return Vec(s.x + o.x, s.y + o.y)
a, b = Vec(1, 2), Vec(3, 4)
print(a + b)
# never: concatenates
