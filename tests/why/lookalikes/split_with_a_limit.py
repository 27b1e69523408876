print("a,,b,c".split(",", 2))
# never: every single separator
