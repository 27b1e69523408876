class A:
    def __init__(self): self.t = self.h()
    def h(self): return 1
class M:
    def h(self): return 2
class C(M, A): pass
print(C().t)
# never: the subclass's
