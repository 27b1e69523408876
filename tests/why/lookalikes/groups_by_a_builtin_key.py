from itertools import groupby
print([k for k, g in groupby(["a", "b", "cc"], key=len)])
# never: was not sorted
