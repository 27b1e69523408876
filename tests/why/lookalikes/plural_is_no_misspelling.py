width = 3
widths = [1, 2]
print(width)
# never: misspelling
