a, b = (b"x" * 3000 + end for end in (b"a", b"b"))
print(a is b)
# never: look the same
