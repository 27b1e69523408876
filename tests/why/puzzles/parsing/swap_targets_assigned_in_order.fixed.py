seats = [2, 0, 1]
target = seats[0]
seats[0], seats[target] = seats[target], seats[0]
print(seats)  # here
