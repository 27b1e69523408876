from dataclasses import dataclass
@dataclass
class A:
    x: int
class B:
    def __init__(s): s.y = 1
print(A(1) == B())
# never: exactly the same class
