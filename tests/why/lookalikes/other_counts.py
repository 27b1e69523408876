print([1, 1, 2] == [1, 2, 2])
# says: first differ
# never: different order
