print(dict(zip(["a", "b", "a"], [1, 2])))
# never: overwrote
