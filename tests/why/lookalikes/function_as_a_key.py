def f(): return 1
d = {"a": 1}
print(d[f])
# never: square brackets
