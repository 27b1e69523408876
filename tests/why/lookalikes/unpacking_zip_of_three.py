def f(a, b, c):
    return {x: y for x, y in zip(a, b, c)}
print(f([1], [2], [3]))
# says: `zip` gives tuples
