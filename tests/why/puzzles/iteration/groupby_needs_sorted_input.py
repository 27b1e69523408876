# asks: I spent 30 on food in all, so why does the summary say 18?
# surprise: 23
# cause: groupby groups only consecutive items, so unsorted input gave two food groups and the second overwrote the first.
# cause-line: 19,20
# mentions: groupby && consecutive|adjacent|sort|neighbour|next to|\bruns?\b|in a row
from itertools import groupby

SPENDING = [
    ("food", 12),
    ("bus", 3),
    ("food", 18),
]

def category(entry):
    return entry[0]

def summary(entries):
    totals = {}
    for name, group in groupby(entries, key=category):
        totals[name] = sum(amount for _, amount in group)
    return totals

print(summary(SPENDING))
