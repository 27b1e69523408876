def get(users, name):
    for u in users:
        if u == name:
            return u
        else:
            raise KeyError(name)
print(get(["a", "b"], "b"))
# says: only the first item of `users`
