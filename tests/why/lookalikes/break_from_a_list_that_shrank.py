xs = [1,2,3,4]
t = 0
for x in xs:
    if x > 1: break
    xs.pop()
    t += x
print(t)
# never: 2 items
