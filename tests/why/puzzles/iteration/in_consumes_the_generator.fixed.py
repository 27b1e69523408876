squares = [n * n for n in range(1, 6)]
print(9 in squares)
print(4 in squares)  # here
