a = [1]
rows = [a, a, a]
rows.remove(a)
a.append(2)
print(rows)
# says: same list
# never: stores a reference
