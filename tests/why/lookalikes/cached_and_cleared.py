from functools import cached_property
class C:
    def __init__(self): self.p = [3]
    @cached_property
    def t(self): return sum(self.p)
c = C(); c.t; c.p.append(4); del c.t; c.t; c.p.append(0)
print(c.t)
# never: computed once
