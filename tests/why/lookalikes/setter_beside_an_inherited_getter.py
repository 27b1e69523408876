class A:
    def get_name(self): return 1
class B(A):
    def set_name(self, n): self.n = n
print(B().get_name())
# never: misspelling
