# asks: I made an empty set, so why does it have no add?
# surprise: 8
# cause: {} is an empty dict, not a set; an empty set is written set().
# cause-line: 6
# mentions: \{\}|braces|curly && dict && \bset\b
seen = {}
for plate in ["AB1", "CD2", "AB1"]:
    seen.add(plate)
print(len(seen))
