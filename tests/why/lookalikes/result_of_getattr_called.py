class A:
    n = 3
f = getattr(A(), "n")
def run(g): return g()
run(getattr(A(), "n"))
# never: called immediately
