class A:
    def __radd__(s, o): raise NotImplementedError
print(1 + A())
# never: never asked
