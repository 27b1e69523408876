xs = []
xs.insert(-1, "a")
print(xs)
# never: does not come last
