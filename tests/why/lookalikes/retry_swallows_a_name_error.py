def retry(f):
    def w(*a):
        for i in range(3):
            try:
                return f(*a)
            except Exception:
                pass
    return w
@retry
def get(k):
    return cfg[k]
print(get("a"))
# says: swallowed the NameError
