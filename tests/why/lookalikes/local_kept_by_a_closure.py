class A:
    def __init__(self): self.n = 0
    def make(self):
        n = 5
        return lambda: n
a = A(); f = a.make()
print(a.n)
# never: is gone
