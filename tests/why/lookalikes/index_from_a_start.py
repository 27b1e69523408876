xs = ["a", "b", "a"]
print(xs.index("a", 1))
# never: stops at the first
