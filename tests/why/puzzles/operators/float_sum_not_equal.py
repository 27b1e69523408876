# asks: The shares add up to 0.3, so why does the check fail?
# surprise: 22
# cause: Floats are binary approximations, so 0.1 + 0.2 is 0.30000000000000004, not exactly 0.3.
# cause-line: 12,15
# mentions: float|binary && approximat|exact|rounding|precis|nearly|0\.3000000|tiny|close
class Budget:
    def __init__(self, granted):
        self.granted = granted
        self.spent = 0.0

    def spend(self, amount):
        self.spent += amount

    def verdict(self):
        if self.spent == self.granted:
            return "balanced"
        return "does not balance"

budget = Budget(0.3)
for share in (0.1, 0.2):
    budget.spend(share)
print(budget.verdict())
