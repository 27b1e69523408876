items = [1]
del items[3]
# says: no index 3
# never: assigning
