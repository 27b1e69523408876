class Seat: pass
seats = [Seat(), Seat()]
print(seats.index(seats[1]))
# never: more than once
