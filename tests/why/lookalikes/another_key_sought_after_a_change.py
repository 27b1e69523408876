class P:
    def __init__(self, n): self.n = n; self.hits = 0
    def __hash__(self): return hash(self.n)
    def __eq__(self, o): return self.n == o.n
p = P(1)
s = {p}
p.n = 2
print(P(7) in s)
# never: no longer finds
