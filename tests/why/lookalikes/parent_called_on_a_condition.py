class A:
    def __init__(self): self.x = 1
class B(A):
    def __init__(self, full):
        if full: super().__init__()
print(B(False).x)
# never: yet
