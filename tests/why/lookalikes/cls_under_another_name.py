class A:
    @classmethod
    def f(klass): return klass()
print(A.f())
# never: has no `self`
