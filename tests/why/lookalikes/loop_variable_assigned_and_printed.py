rows = [" a ", " b "]
for row in rows:
    row = row.strip()
    print(row)
print(rows)
# says: Nothing is written back to `rows`
