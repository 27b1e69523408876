def top(counts):
    return sorted(counts.items(), reverse=True)[0]
print(top({"ann": 9, "zed": 1}))
# says: numbers only break ties
