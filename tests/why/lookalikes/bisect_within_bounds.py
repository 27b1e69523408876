import bisect
xs = [9, 1, 2, 3]
print(bisect.bisect(xs, 2, 1, 4))
# never: is not
