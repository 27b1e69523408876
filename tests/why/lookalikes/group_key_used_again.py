from itertools import groupby
def first(w): return w[0]
words = ["ant", "bee"]
keys = [k for k, g in groupby(words, key=first)]
more = [first(w) for w in words]
print(keys, more)
# never: not sorted
