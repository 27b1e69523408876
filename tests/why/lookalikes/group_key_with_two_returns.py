from itertools import groupby
def size(n):
    if n > 5:
        return "big"
    return "small"
print([k for k, g in groupby([1, 9, 2], key=size)])
# says: not sorted
