def read_scores():
    scores = [7, 9, 4]
    return scores

scores = read_scores()
print(max(scores))  # here
