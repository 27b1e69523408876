def dedupe(xs):
    for i in range(1, len(xs)):
        if xs[i] == xs[i - 1]:
            xs.pop(i)
    return xs
print(dedupe([1, 1, 2, 3]))
# says: iterating over its indexes
