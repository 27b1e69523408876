deck = iter(["A", "K", "Q", "J"])
players = ["north", "south"]
dealt = list(zip(players, deck))
print(list(deck))  # here
