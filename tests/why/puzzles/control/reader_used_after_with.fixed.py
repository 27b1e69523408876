import csv
import io

def open_export():
    return io.StringIO("plot,yield\nA,14\nB,11\n")

def rows():
    with open_export() as file:
        return list(csv.DictReader(file))

def harvest():
    total = 0
    for row in rows():  # here
        total += int(row["yield"])
    return total

print(harvest())
