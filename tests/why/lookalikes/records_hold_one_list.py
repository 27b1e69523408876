def make(names):
    tags = []
    return [{"name": n, "tags": tags} for n in names]
us = make(["ann", "bo"])
us[0]["tags"].append(1)
print(us)
# says: hold the same list
