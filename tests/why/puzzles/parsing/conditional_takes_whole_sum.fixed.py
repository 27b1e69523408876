WRAP_FEE = 3

class Order:
    def __init__(self, gift=False):
        self.gift = gift
        self.prices = []

    def add(self, price):
        self.prices.append(price)

    def total(self):
        goods = sum(self.prices)
        return goods + (WRAP_FEE if self.gift else 0)

order = Order()
order.add(14)
order.add(9)
print("to pay:", order.total())  # here
