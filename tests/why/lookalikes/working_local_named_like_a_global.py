def total(xs):
    n = 0
    for x in xs:
        n += x
    return n * 2
n = 5
t = total([1, 2])
print(n, t)
# never: `global n`
