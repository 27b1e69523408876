ok = [0, 1, False]
print(ok.index(0))
# never: takes the one for the other
