allowed = set(["a", "b"])
def check(role): return role in allowed
print(check("a"))
# never: unordered
