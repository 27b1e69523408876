def total(): return 3
def choose(): return total
choose() + 1
# says: `total` (line 2) has no parentheses
# never: `def
