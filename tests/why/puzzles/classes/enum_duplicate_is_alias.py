# asks: I asked for the queen, so why is its name JACK?
# surprise: 13
# cause: Enum members with the same value are aliases, so QUEEN is just another name for JACK.
# cause-line: 9,10
# mentions: alias|same value|equal value|duplicate|another name|same member
from enum import Enum

class Face(Enum):
    JACK = 10
    QUEEN = 10
    ACE = 11

print(Face.QUEEN.name)
