print([1, [2]] < [1, 3])
# never: not defined between
