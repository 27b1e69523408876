def retry(times):
    def d(f): return f
    return d
@retry()
def g(): pass
# never: expects the function
