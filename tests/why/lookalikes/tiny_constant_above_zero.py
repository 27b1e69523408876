x = 6.6e-34
print(x > 0)
# never: nearly equal
