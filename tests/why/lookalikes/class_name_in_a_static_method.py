class A:
    n = 2
    @staticmethod
    def f(): return n
A.f()
# says: `A.n`
# never: self.n
