def make(kind):
    if kind == "a":
        return lambda x: x
h = make("b")
print(h(1))
# never: called immediately
# says: without a `return`
