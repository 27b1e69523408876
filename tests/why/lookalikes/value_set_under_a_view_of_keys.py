d = {"a": 1}
k = d.keys()
d["b"] = 2
d["a"] = 5
print(list(k))
# says: d["b"] = 2
# never: = 5
