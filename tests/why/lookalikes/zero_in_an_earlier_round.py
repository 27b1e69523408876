def keep(xs):
    out = []
    for x in xs:
        if x:
            out.append(x)
    return out
print(keep([0, None, 3, None, 4]))
# says: counts as false
