class A:
    def __init__(self): self._n = 1
class B(A):
    def __init__(self):
        super().__init__()
        self._n += 1
print(B()._n)
# never: overwrote
