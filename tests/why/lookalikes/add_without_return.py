class Bag:
    def __add__(self, o):
        Bag()
b = Bag()
b += 1
print(b)
# says: returned None
# never: return self
