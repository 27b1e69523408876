xs = [0]
xs[:] = map(int, ["1", "2"])
print(xs)
# never: never ran
