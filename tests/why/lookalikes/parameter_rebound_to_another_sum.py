def f(n, xs):
    n = len(xs) + 1
n = 4
f(n, [1])
print(n)
# says: only rebinds
# never: immutable
