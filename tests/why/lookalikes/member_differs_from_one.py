from enum import Enum
class S(Enum):
    A = 1
    B = 2
    C = 3
def live(s):
    return s != S.A or s != S.B
print([s.name for s in S if live(s)])
# says: always true
