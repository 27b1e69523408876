a = [{"tags": []}]
b = [dict(r) for r in a]
b[0]["tags"].append(1)
print(a)
# says: shallow copy
# never: very same objects
