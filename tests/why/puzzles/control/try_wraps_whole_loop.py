# asks: I catch the bad row, so why are the good rows after it missing?
# surprise: 21
# cause: The try is outside the loop, so the ValueError ended the whole loop and it did not resume after the handler.
# cause-line: 10,14,15,16,17
# mentions: ValueError|exception|error && loop && outside|around|ended|ends|stop|abandon|left|leaves|exit|abort|resum|cut short
ROWS = ["mon,12", "tue,n/a", "wed,15", "thu,9"]

def parse(row):
    day, count = row.split(",")
    return int(count)

def load(rows):
    counts = []
    try:
        for row in rows:
            counts.append(parse(row))
    except ValueError:
        print("skipped a bad row")
    return counts

print(load(ROWS))
