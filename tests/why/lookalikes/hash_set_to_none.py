class A:
    def __eq__(self, o): return True
    __hash__ = None
print({A()})
# never: without `__hash__`
