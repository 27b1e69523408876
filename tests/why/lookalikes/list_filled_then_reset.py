out = []
for x in (1,2):
    row = []
    row.append(x)
    out.append(row)
print(row)
# never: overwrote the []
