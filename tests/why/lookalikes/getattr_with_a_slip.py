class Proxy:
    def __init__(self, t): self._target = t
    def __getattr__(self, n): return getattr(self.target, n)
print(Proxy([]).append)
# says: misspelt
