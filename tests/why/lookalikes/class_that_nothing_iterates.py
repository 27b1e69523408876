class Colour:
    RED = 1
for c in Colour: print(c)
# never: Only its instances
