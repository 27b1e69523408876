from itertools import groupby
from operator import itemgetter
rows = [("a", 1), ("a", 2), ("b", 3)]
print([(k, len(list(g))) for k, g in groupby(rows, key=itemgetter(0))])
# never: not sorted
