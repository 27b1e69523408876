import itertools

numbers = itertools.count(100)

class Kitchen:
    def __init__(self):
        self.orders = []

    def take(self, dish, number=None):
        if number is None:
            number = next(numbers)
        self.orders.append((number, dish))

    def screen(self):
        return [number for number, _ in self.orders]

kitchen = Kitchen()
for dish in ("soup", "pie", "salad"):
    kitchen.take(dish)
print(kitchen.screen())  # here
