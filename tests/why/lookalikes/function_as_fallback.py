def order(words, key=None): return sorted(words, key=key or len)
print(order(["bb", "a"]))
# never: parentheses
