def area(width, depth):
    return width * depth

for room in [(3, 4), (5, 2)]:
    size = area(*room)  # here
    print(size)
