xs = [1, 2, 3, 4]
for x, y in zip(xs, "a"):
    xs.remove(4)
print(xs)
# never: skips
