def price(p):
    return round(p * 1.0, 2)
print([price(p) for p in (2.675, 1.005)])
# says: gave 1.0.
