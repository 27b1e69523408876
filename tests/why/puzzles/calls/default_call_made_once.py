# asks: Each order should get the next number, so why do they all have the same one?
# surprise: 23
# cause: The default next(numbers) was evaluated once, when the function was defined, not at each call.
# cause-line: 14
# mentions: default && \bonce\b|(when|at) .{0,40}(defined|definition|\bdef\b)|definition time|one time
import itertools

numbers = itertools.count(100)

class Kitchen:
    def __init__(self):
        self.orders = []

    def take(self, dish, number=next(numbers)):
        self.orders.append((number, dish))

    def screen(self):
        return [number for number, _ in self.orders]

kitchen = Kitchen()
for dish in ("soup", "pie", "salad"):
    kitchen.take(dish)
print(kitchen.screen())
