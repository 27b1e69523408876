class D(dict):
    def __contains__(s, k): return False
print("a" in D(a="a"))
# never: keys only
