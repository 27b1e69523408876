import math

class Budget:
    def __init__(self, granted):
        self.granted = granted
        self.spent = 0.0

    def spend(self, amount):
        self.spent += amount

    def verdict(self):
        if math.isclose(self.spent, self.granted):
            return "balanced"
        return "does not balance"

budget = Budget(0.3)
for share in (0.1, 0.2):
    budget.spend(share)
print(budget.verdict())  # here
