ROWS = ["mon,12", "tue,n/a", "wed,15", "thu,9"]

def parse(row):
    day, count = row.split(",")
    return int(count)

def load(rows):
    counts = []
    for row in rows:
        try:
            counts.append(parse(row))
        except ValueError:
            print("skipped a bad row")
    return counts

print(load(ROWS))  # here
