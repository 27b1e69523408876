class A:
    @classmethod
    def f(cls, x): return x
A.f(1, 2)
# says: counting the class as `cls`
