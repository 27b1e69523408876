grid = [[0]] * 2
grid[0] += [1]
print(grid)
# says: repeats a reference
