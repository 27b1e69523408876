def f(xs):
    for i, x in enumerate(xs):
        if i + 1 < len(xs) and xs[i + 1] == x:
            del xs[i + 1]
    return xs
print(f([1, 1, 2, 3]))
# never: skips some
