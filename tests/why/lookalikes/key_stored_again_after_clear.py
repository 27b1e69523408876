row = {}
for v in [1, 2]:
    row.clear()
    row["k"] = v
print(row)
# never: overwrote
