def total(xs): return sum(xs)
class R:
    def __init__(self):
        self.size = len([1, 2])
print(R().size())
# never: passed on
# says: is its result, 2
