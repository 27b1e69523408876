for n in (4, 5):
    for d in range(2, n):
        if n % d == 0: break
    else: print(n)
# says: this time
