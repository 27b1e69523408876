x = 3
y = -+x
print(x, y)
# never: increment
