print(max([["b", 1], ["a", 9]]))
# never: tuples
