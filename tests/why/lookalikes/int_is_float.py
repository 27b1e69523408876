a, b = 1, 1.0
print(a is b)
# never: look the same
