class Cart:
    def __init__(self):
        self.items = []
a = Cart()
b = a
b.items.append(1)
print(a.items)
# says: `a` and `b` are the same Cart
