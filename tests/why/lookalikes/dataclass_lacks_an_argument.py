from dataclasses import dataclass
@dataclass
class P:
    x: int
    y: int
    kind = "point"
P(1)
# never: no type annotation
# says: no argument for `y`
