def g():
    yield 1
    print("a")  # why?
next(g())
# says: stopped at the `yield`
