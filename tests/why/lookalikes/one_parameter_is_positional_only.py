def f(a, /, b): pass
f(a=1, b=2)
# says: takes `a` as positional-only
