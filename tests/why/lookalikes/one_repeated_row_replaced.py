grid = [[0] * 2] * 3
grid[0] = [1, 1]
grid[1][0] = 5
print(grid)
# says: every one of those
