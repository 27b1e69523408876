a = 1700000000000.0
b = 1700000000001.0
print(a == b)
# never: nearly equal
