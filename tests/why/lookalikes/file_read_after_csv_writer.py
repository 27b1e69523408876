import io, csv
f = io.StringIO()
csv.writer(f).writerow([1, 2])
print(repr(f.read()))
# says: `seek(0)`
