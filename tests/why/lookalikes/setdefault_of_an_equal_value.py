d = {"a": [1]}
d.setdefault("a", [1])
print(d)
# never: in place of
