xs = [1, 2]
out = []
for x in xs:
    out.append(x)
    x = 0
xs.append(3)
print(xs)
# says: only rebinds
# never: unchanged
