point = (1, 2)
point.x = 3
# says: no `__dict__`
# never: named tuple
