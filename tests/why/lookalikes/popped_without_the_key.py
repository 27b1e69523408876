d = {"a": 1}
d.pop("b", None)
print(d["b"])
# never: removed it
