def f():
    job = dict(rows=map(int, "12"))
    return list(job["rows"])
print(f())
# never: consumed
