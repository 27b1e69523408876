from dataclasses import dataclass
@dataclass(eq=False)
class P:
    n: int
p = P(1)
s = {p}
p.n = 2
print(P(2) in s)
# never: and so its hash
