def f(name):
    name = name.strip() or "anon"
    print(name)
name = "  "
f(name)
print(repr(name))
# says: only rebinds
# never: counted as false
