import functools
def deco(f):
    def w(*a):
        def inner(): return f(*a)
        return inner
    return w
@deco
def g(a): return a
print(g(1)())
# never: factory
