class A:
    def visit(self): return 1
class B(A):
    def visits(self): return 2
b = B()
getattr(b, "visits")()
print(b.visit())
# never: never called
