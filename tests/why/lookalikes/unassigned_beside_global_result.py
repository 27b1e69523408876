def pick(n):
    if n > 0:
        result = "pos"
    return result
result = pick(1)
result = pick(0)
# never: `global`
