a = [1]
b = a
del b
print(a)
# says: removes
# never: rebinds
