# asks: I added a dessert, so why has the total not gone up?
# surprise: 25
# cause: cached_property stored the first result on the instance, and later reads return it without running the method again.
# cause-line: 16,17,22
# mentions: cache && first|\bonce\b|stor|stale|again|earlier|\bold\b|recomput
from functools import cached_property

class Bill:
    def __init__(self, table):
        self.table = table
        self.dishes = []

    def add(self, dish, price):
        self.dishes.append((dish, price))

    @cached_property
    def total(self):
        return sum(price for _, price in self.dishes)

bill = Bill(table=6)
bill.add("risotto", 14)
if bill.total > 50:
    print("free coffee")
bill.add("sorbet", 5)
print("to pay:", bill.total)
