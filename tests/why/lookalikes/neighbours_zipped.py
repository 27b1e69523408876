xs = [1, 2, 3]
rest = xs[1:]
print(list(zip(xs, rest)))
# never: silently
