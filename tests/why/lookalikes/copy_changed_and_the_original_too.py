scores = [3, 1, 2]
scores[:2].sort()
scores.append(4)
print(scores)
# says: changed a copy
# never: unchanged
