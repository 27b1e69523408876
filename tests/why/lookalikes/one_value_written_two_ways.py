x = 1
print(x == 1 and x == 1.0)
# never: never true
