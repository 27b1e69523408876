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
    for name, group in groupby(sorted(entries), key=category):
        totals[name] = sum(amount for _, amount in group)
    return totals

print(summary(SPENDING))  # here
