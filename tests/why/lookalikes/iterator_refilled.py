class Q:
    def __init__(self): self.xs = [1]
    def __iter__(self): return self
    def __next__(self):
        if not self.xs: raise StopIteration
        return self.xs.pop()
q = Q()
list(q)
q.xs.append(2)
print(list(q))
# never: exhausted
