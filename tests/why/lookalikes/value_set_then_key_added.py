d = {"a": 1, "b": 2}
for k in d:
    d[k] = 0
    d[k + "x"] = 1
# says: size must not change
# never: d[k] = 0
