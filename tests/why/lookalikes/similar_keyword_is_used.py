def plot(color="k", **kw): return color, kw["colors"]
print(plot(colors=[1]))
# never: misspelling
