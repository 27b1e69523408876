def f(xs):
    for x in xs:
        if x:
            try:
                return int(x)
            except ValueError:
                continue
print(f(["a", ""]))
# says: returned None
# never: No branch
