a, b = "a b c d".split(" ", 2)
# says: 3 items
# never: every separator
