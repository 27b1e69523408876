# asks: Curry has the most votes, so why does tacos win?
# surprise: 8
# cause: max over a dict compares its keys, not its values, and "tacos" is last alphabetically.
# cause-line: 7
# mentions: \bkeys\b|key=|alphabet && \bmax\b|compar|values
votes = {"curry": 9, "tacos": 2, "pasta": 4}
winner = max(votes)
print("lunch is", winner)
