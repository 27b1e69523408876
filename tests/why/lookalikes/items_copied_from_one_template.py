TEMPLATE = {"name": "", "tags": []}
def new(name):
    u = TEMPLATE.copy()
    u["name"] = name
    return u
users = [new(n) for n in ("a", "b")]
users[0]["tags"].append("x")
print(users)
# says: `users[1]` and `users[0]` share one inner list
