def flags():
    yield from [True, True]
print(all(flags()))
# never: no items
