class A:
    def __init__(self): self.d = {"a": 1}
    def __getattr__(self, k): return self.d[k]
print(hasattr(A(), "b"))
# says: take only AttributeError
