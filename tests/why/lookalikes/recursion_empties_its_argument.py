def drain(xs):
    if not xs: return 0
    xs.pop()
    return 1 + drain(xs)
drain(list(range(5000)))
# never: same arguments
