def move(p, d):
    return p[0] + d, p[1]
point = 3,4
print(move(point, 1))
# never: is not one number
