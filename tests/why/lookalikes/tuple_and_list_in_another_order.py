def neighbours(p):
    return [(p[0] + 1, p[1]), (p[0], p[1] + 1)]
walls = [[1, 0], [2, 2]]
free = [n for n in neighbours((0, 0)) if n not in walls]
print(free)
# never: (0, 1) is a tuple and [1, 0]
