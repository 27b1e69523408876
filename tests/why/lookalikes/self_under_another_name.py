class Scale:
    factor = 2
    def apply(this, x): return this.factor * x
print(Scale().apply(1, 2))
# never: has no `self`
