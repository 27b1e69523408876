from typing import NamedTuple
class Score(NamedTuple):
    level: int
    points: int
    def __lt__(self, other): return self.points < other.points
print(Score(1, 9) < Score(2, 3))
# never: lexicographically
