def report(xs): return {"sum": sum(xs), "mean": sum(xs) / len(xs)}
report([])
# never: Store functions
