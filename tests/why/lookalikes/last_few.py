def back(xs, n): return xs[-n]
print(back([1, 2, 3], 2))
# never: negative
