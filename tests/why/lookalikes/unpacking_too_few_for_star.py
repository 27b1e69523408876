first, second, *rest = "a".split()
# says: needs at least 2 items
