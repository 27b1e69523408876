# asks: I called read_scores, which sets scores, so why is it not defined?
# surprise: 11
# cause: scores is a local variable of read_scores and is gone after the call; the returned value was not assigned.
# cause-line: 7,10
# mentions: \blocal\b|only (exists )?(inside|within|in)|scope && read_scores
def read_scores():
    scores = [7, 9, 4]
    return scores

read_scores()
print(max(scores))
