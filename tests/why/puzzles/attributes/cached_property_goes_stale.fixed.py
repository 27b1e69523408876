class Bill:
    def __init__(self, table):
        self.table = table
        self.dishes = []

    def add(self, dish, price):
        self.dishes.append((dish, price))

    @property
    def total(self):
        return sum(price for _, price in self.dishes)

bill = Bill(table=6)
bill.add("risotto", 14)
if bill.total > 50:
    print("free coffee")
bill.add("sorbet", 5)
print("to pay:", bill.total)  # here
