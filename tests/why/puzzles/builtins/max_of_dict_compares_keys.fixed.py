votes = {"curry": 9, "tacos": 2, "pasta": 4}
winner = max(votes, key=votes.get)
print("lunch is", winner)  # here
