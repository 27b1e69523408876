# The second loop finds nothing
scores = (int(text) for text in ["7", "9", "4"])
best = max(scores)
total = sum(scores)
print(best, total)
