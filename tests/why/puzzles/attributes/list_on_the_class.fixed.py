PRICES = {"milk": 2, "rice": 3}

class Basket:
    def __init__(self, owner):
        self.owner = owner
        self.items = []

    def add(self, product):
        self.items.append(product)

    def total(self):
        return sum(PRICES[product] for product in self.items)

first = Basket("Ines")
first.add("milk")
second = Basket("Joel")
second.add("rice")
print(second.owner, second.items, second.total())  # here
