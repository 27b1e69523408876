def f(x):
    if x > 0:
        label = "pos"
    if x > 5:
        if x > 100:
            return 0
        label = "big"
    return label
print(f(200))
# never: overwrote
