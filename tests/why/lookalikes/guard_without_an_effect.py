def size(text): return len(text)
text = None
print(text is not None and size(text) > 3)
# never: short-circuits
