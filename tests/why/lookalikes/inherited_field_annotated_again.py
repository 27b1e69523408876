from dataclasses import dataclass
@dataclass
class A:
    x: int = 1
class B(A):
    x: int = 5
print(B())
# never: is not a field
