def pick(xs):
    out = []
    for x in xs:
        if x * 3 == 0.3:
            out.append(x)
    return out
print(pick([0.1, 0.5, 0.7]))
# says: nearly equal
