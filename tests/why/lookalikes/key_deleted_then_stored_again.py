d = {"a": 1}
del d["a"]
d["a"] = 2
d.popitem()
print(d["a"])
# never: removed it
