max([1, 2], 5)
# says: [1, 2] and 5
# never: item by item
