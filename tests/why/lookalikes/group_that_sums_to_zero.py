from itertools import groupby
for k, g in groupby([0, 0]):
    print(sum(g))
# never: used up
