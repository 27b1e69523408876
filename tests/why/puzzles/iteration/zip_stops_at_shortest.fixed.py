from itertools import zip_longest

guests = ["Ash", "Bel", "Cy", "Dot"]
rooms = [101, 102, 103]
plan = dict(zip_longest(guests, rooms))
print(len(plan), "guests in the plan")  # here
