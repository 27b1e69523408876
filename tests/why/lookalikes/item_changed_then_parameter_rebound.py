def reset(rows):
    rows[0].append(1)
    rows = []
table = [[]]
reset(table)
print(table)
# never: still
