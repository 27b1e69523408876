def last3(xs):
    return xs[-1:-4]
print(last3([1, 2, 3, 4, 5]))
# says: never reaches -4
