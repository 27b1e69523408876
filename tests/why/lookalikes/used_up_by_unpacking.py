def f(xs):
    m = map(int, xs)
    a, b = m
    return a, sum(m)
print(f("12"))
# says: `a, b = m` (line 3) had already used it up
