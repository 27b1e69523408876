x = 3
print(len(type(x)))
# never: no parentheses
