from dataclasses import dataclass, field
@dataclass
class A:
    tags: list = field(repr=False)
    n: int = 0
    m: int
# says: follows `n: int = 0`
