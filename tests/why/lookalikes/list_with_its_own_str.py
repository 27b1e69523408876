class Lines(list):
    def __str__(self): return "".join(self)
print(Lines(["a\n", "b"]))
# never: escapes it
