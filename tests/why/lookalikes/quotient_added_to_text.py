n = 7 / 2
print("half: " + n)
# never: `//` gives an int
