def key(a, b):
    return {a, b}
d = {}
d[key(1, 2)] = 3
# never: makes an empty dict
