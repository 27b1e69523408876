x = 1e15
print(x * 2)
# never: rounding errors
