def g():
    yield 1
    raise ValueError
it = g()
next(it)
next(it)
# says: line 6 asked for an item
# never: when line 6 consumed it
