for i, (a, b) in enumerate([(1, 2), (1, 2, 3)]):
    pass
# says: `(a, b)` unpacks into exactly 2 names, but (1, 2, 3)
