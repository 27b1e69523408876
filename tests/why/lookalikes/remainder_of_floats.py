def mult(x):
    return x % 0.05 == 0
print([p for p in (0.15, 0.2) if mult(p)])
# says: just short of 3 times 0.05
