xs = [[2, 1], [4, 3]]
list(map(list.sort, xs))
print(xs)
# never: as it was
