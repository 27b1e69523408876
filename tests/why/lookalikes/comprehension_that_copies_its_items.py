shared = [1]
a = {"k": shared, "j": [2]}
b = {k: list(v) for k, v in a.items()}
b["k"] = shared
b["k"].append(2)
print(a)
# never: shallow copy
