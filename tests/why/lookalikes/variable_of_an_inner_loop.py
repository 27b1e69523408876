grid = [[1, 2], [3, 4]]
for row in grid:
    for cell in row:
        cell *= 2
print(grid)
# says: only rebinds the loop variable `cell`. Nothing is written back to `row`
# never: back to `grid`
