xs = [1, 2]
print(xs[-3])
# never: start at 0
