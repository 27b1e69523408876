squared = (-3) ** 2
print(squared)  # here
