d = {"a": 1, "b": 2}
for k in d:
    d[k] += 1
    if k == "b":
        raise RuntimeError(d)
# never: size must not change
