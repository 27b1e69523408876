print(str(b"tea", "ascii"))
# never: repr
