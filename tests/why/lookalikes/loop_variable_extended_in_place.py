grid = [[1], [2]]
for row in grid:
    row += [0]
print(grid)
# says: in place
# never: unchanged
