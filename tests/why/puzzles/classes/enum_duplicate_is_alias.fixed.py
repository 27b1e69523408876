from enum import Enum

class Face(Enum):
    JACK = 11
    QUEEN = 12
    ACE = 14

print(Face.QUEEN.name)  # here
