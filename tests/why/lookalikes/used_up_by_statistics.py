import statistics
def f(xs):
    g = (x * 2 for x in xs)
    m = statistics.mean(g)
    return m, list(g)
print(f([1, 2]))
# says: `statistics.mean(g)` (line 4) had already used it up
