xs = [1, 2]
while xs:
    x = xs.pop()
    if x: continue
    xs = xs + [1]
print(xs)
# never: did not change
