teams, pairs = iter("abc"), []
for home in teams:
    for away in teams:
        pairs.append(home + away)
print(pairs)
# says: still going through it
# never: already used it up
