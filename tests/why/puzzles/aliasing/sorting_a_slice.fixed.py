column = ["FRUIT", "pear", "fig", "apple"]
column[1:] = sorted(column[1:])
print(column)  # here
