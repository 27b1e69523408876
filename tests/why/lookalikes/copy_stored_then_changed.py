def f(xs):
    out = []
    c = xs[:]
    out.append(c)
    c.append(1)
    return out
xs = [0]
r = f(xs)
print(xs, r)
# never: thrown away
