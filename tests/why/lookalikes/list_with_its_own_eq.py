class P:
    def __init__(self, x): self.x = x
class Bag(list):
    def __eq__(self, o): return False
print(Bag([P(1)]) == Bag([P(1)]))
# never: falls back to identity
