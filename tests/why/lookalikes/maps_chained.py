from itertools import chain
rows = []
rows.append(map(int, "12"))
print(list(chain.from_iterable(rows)))
# never: never ran
