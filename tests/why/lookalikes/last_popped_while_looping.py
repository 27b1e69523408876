xs = [1, 2, 3, 4]
for x in xs:
    xs.pop()
print(xs)
# says: ends early
# never: shift left
