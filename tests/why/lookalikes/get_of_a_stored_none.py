d = dict.fromkeys(range(100))
k = 99
x = d.get(k)
print(x + 1)
# says: whose value is None
