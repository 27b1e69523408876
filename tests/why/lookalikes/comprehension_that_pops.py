xs = [[1], [2]]
[x.pop() for x in xs]
print(xs)
# never: as it was
