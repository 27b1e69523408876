def find(xs, v):
    for x in xs:
        if x == v:
            return x
    else:
        return -1
print(find([1, 2], 5))
# never: has no `break`
