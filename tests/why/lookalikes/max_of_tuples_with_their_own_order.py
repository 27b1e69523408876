from typing import NamedTuple
class S(NamedTuple):
    name: str
    score: int
    def __gt__(s, o): return s.score > o.score
print(max([S("b", 1), S("a", 9)]))
# never: alphabetical
