def winner(scores):
    return max(scores.items(), key=lambda pair: pair[1])

print(winner({"Zoe": 3, "Al": 9}))  # here
