a, b = (b"x" * 3000 + end for end in (b"a", b"b"))
print({a: 1, b: 2})
# never: key
