side = 5
area = side ** 2
print(area)  # here
