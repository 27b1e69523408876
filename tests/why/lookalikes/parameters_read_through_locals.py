rate = 2
def f(a, b):
    return "{a} {b}".format(**locals()) * rate
print(f(1, 3))
# never: never used
