def windows(xs):
    w = []
    for x in xs:
        w.append(x)
        if len(w) > 2:
            w.pop(0)
        yield w
print([sum(w) for w in windows([1, 2, 3, 4])])
# never: yields the same
