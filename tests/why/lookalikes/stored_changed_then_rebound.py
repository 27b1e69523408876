row = []
rows = [row]
row.append(1)
row = [5]
print(rows)
# says: that `row` had
# never: as `row`
