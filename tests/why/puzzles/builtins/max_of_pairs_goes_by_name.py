# asks: Al has the most points, so why does Zoe win?
# surprise: 9
# cause: Tuples are compared by their first items, which are the names.
# cause-line: 7
# mentions: first item && tuple
def winner(scores):
    return max(scores.items())

print(winner({"Zoe": 3, "Al": 9}))
