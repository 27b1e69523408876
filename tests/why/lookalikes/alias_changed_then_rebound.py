a = [1]
b = a
a += [2]
a = [9]
print(b)
# says: same list that `a` was
# never: are the same list
# never: not a link
